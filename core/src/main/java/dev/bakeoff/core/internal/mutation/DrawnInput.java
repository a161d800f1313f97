package dev.bakeoff.core.internal.mutation;

import dev.bakeoff.core.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * An input as the size and the random draws from which its workload makes it. Whatever is done to
 * those, the result is an input that the workload could make.
 */
public record DrawnInput(Workload<?> workload, int size, List<Long> draws) {
  /** Tries smaller sizes, and fewer and simpler draws. The last that still fails is the result. */
  public void shrink(ShrinkBudget budget, Predicate<Object> stillFails) {
    InputTree tree = InputTree.listOf(draws);
    var state =
        new Object() {
          int size = DrawnInput.this.size;
          int count = draws.size();

          /** Fewer draws may well be those of a smaller size. */
          boolean fails() {
            int now = tree.parts.size();
            int smaller =
                size - (int) Math.max(1, (long) size * (count - now) / Math.max(1, count));
            return (now < count && smaller >= 0 && failsAt(smaller)) || failsAt(size);
          }

          boolean failsAt(int other) {
            boolean fails = make(other, tree.values()).filter(stillFails).isPresent();
            size = fails ? other : size;
            count = fails ? tree.parts.size() : count;
            return fails;
          }

          boolean lowerSize() {
            return LongStream.of(EdgeValues.towards(0, size))
                .anyMatch(other -> budget.attempt(count, () -> failsAt((int) other)));
          }
        };
    Shrinker.Rules rules = Shrinker.anyWith(leaf -> EdgeValues.simpler(leaf.value, 0L));
    for (boolean lowered = true; lowered; ) {
      Shrinker.shrink(tree, rules, budget, state::fails);
      lowered = false;
      while (state.lowerSize()) {
        lowered = true;
      }
    }
  }

  private Optional<Object> make(int otherSize, List<Object> otherDraws) {
    try {
      return Optional.ofNullable(workload.generate(otherSize, SteeredRandom.replaying(otherDraws)));
    } catch (Exception | StackOverflowError e) {
      return Optional.empty();
    }
  }

  /**
   * The draws, with a few changed or moved as the seed has it.
   *
   * @param hints the first is a value to draw, where the range allows
   */
  public SteeredRandom varied(long seed, List<Hint> hints) {
    Hint hint = hints.isEmpty() ? null : hints.get(0);
    var random = new SplittableRandom(seed);
    List<Long> values = new ArrayList<>(draws);
    int at = random.nextInt(values.size() + 1);
    int end = Math.min(values.size(), at + (random.nextBoolean() ? 1 : 1 << random.nextInt(9)));
    List<Long> run = values.subList(at, end);
    if (hint != null && hint.value() instanceof Long wanted) {
      long value = wanted + (random.nextInt(3) == 0 ? random.nextInt(-1, 2) : 0);
      Long seen = hint.replaced();
      if (seen != null && values.contains(seen)) {
        values.set(random.nextBoolean() ? values.indexOf(seen) : values.lastIndexOf(seen), value);
      } else {
        // What the code saw may be a draw plus a constant, as a letter is.
        run.replaceAll(draw -> seen == null ? value : draw + value - seen);
      }
      return SteeredRandom.continuing(values, seed);
    }
    long other = values.isEmpty() ? 0 : values.get(random.nextInt(values.size()));
    switch (random.nextInt(8)) {
      case 0 -> Collections.fill(run, Long.MIN_VALUE);
      case 1 -> Collections.fill(run, Long.MAX_VALUE);
      case 2 -> Collections.fill(run, 0L);
      case 3 -> Collections.fill(run, other);
      case 4 -> run.replaceAll(draw -> draw + random.nextInt(-2, 3));
      case 5 -> run.clear();
      case 6 -> values.addAll(at, List.copyOf(run));
      default -> values.subList(at, values.size()).clear();
    }
    return SteeredRandom.continuing(values, seed);
  }
}
