package dev.bakeoff.core.internal.mutation;

import dev.bakeoff.core.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * Shrinks an input by replaying its workload with a smaller size and fewer, simpler random draws,
 * so the result is still one that the workload could make.
 */
public final class RandomDrawShrinker {
  private final Workload<?> workload;
  private final Predicate<Object> stillFails;
  private final ShrinkBudget budget;
  private int size;
  private List<Long> draws;

  private RandomDrawShrinker(
      Workload<?> workload,
      int size,
      List<Long> draws,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    this.workload = workload;
    this.size = size;
    this.draws = draws;
    this.stillFails = stillFails;
    this.budget = ShrinkBudget.brief(clock);
  }

  /** Tries ever smaller inputs. The last one that {@code stillFails} accepts is the result. */
  public static void shrink(
      Workload<?> workload,
      int size,
      SteeredRandom made,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    var shrinker = new RandomDrawShrinker(workload, size, made.draws(), clock, stillFails);
    while (shrinker.dropDraws() || shrinker.simplifyDraws()) {}
  }

  /** Removes runs of draws, halving their length each time. */
  private boolean dropDraws() {
    boolean any = false;
    for (int chunk = Integer.highestOneBit(draws.size()); chunk > 0; chunk /= 2) {
      for (int from = 0; from + chunk <= draws.size() && !budget.isSpent(); ) {
        List<Long> rest = new ArrayList<>(draws);
        rest.subList(from, from + chunk).clear();
        int fewer = size - (int) Math.max(1, (long) size * chunk / draws.size());
        boolean dropped = (fewer >= 0 && moveTo(fewer, rest)) || moveTo(size, rest);
        from += dropped ? 0 : chunk;
        any |= dropped;
      }
    }
    return any;
  }

  private boolean simplifyDraws() {
    boolean any = false;
    for (int i = 0; i < draws.size() && !budget.isSpent(); i++) {
      for (long simpler : EdgeValues.nearerToZero(draws.get(i))) {
        List<Long> changed = new ArrayList<>(draws);
        changed.set(i, simpler);
        if (moveTo(size, changed)) {
          any = true;
          break;
        }
      }
    }
    return any;
  }

  private boolean moveTo(int otherSize, List<Long> otherDraws) {
    boolean moves = budget.attempt(() -> fails(otherSize, otherDraws));
    if (moves) {
      size = otherSize;
      draws = otherDraws;
    }
    return moves;
  }

  private boolean fails(int otherSize, List<Long> otherDraws) {
    Object input;
    try {
      input = workload.generate(otherSize, SteeredRandom.replaying(otherDraws));
    } catch (Exception | StackOverflowError e) {
      return false;
    }
    return input != null && stillFails.test(input);
  }
}
