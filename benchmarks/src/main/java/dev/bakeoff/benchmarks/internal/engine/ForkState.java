package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Event.Ran;
import dev.bakeoff.benchmarks.internal.child.Order;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Timing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One fork's progress through its round: its warm-up, its turns, and how it ended. */
final class ForkState {
  /**
   * A call this long makes its own caches warm, and a second one for settling would double the
   * wait.
   */
  private static final double SETTLES_ITSELF_NANOS = 50e6;

  /** A counted iteration, with the uncounted one before it if there was one. */
  record Turn(int number, @Nullable Ran settling, Ran counted) {
    long compilerNanos() {
      return counted.compilerNanos() + (settling == null ? 0 : settling.compilerNanos());
    }
  }

  private final Fork fork;
  private final int pool;
  private final List<Ran> earlier = new ArrayList<>();
  private final Deque<Turn> turns = new ArrayDeque<>();
  private double nanos;
  private long calls;
  private long compilerNanos;
  private double ranNanos;
  private int position;
  private Ran last = new Ran(1, 1, 0, 0, 0, false);
  private boolean warm;
  private boolean settled = true;
  private Event.@Nullable Died died;

  ForkState(Fork fork, int pool) {
    this.fork = fork;
    this.pool = pool;
  }

  /** Returns once it is warm, or has run for this long in all. */
  void warmUp(double untilNanos) {
    while (!warm && died == null && ranNanos < untilNanos) {
      boolean opens = earlier.size() == 1 && last.nanos() < (double) WarmUp.OPENING.get(0).nanos();
      earlier.addAll(
          run(
              opens
                  ? WarmUp.OPENING
                  : List.of(new Order(WarmUp.ITERATION_NANOS, Order.NEXT, false))));
      warm = WarmUp.isWarm(earlier);
      if (!warm && WarmUp.givesUp(earlier)) {
        warm = true;
        settled = false;
      }
    }
  }

  /**
   * Waits for what its warm-up left running. After a very long call there is nothing to speak of.
   */
  void fallQuiet() {
    if (last.nanos() < SETTLES_ITSELF_NANOS) {
      rehearse(1);
    }
  }

  /** Runs iterations of these lengths that do not count, and then falls quiet. */
  List<Ran> rehearse(long... lengths) {
    return run(
        IntStream.range(0, lengths.length)
            .mapToObj(i -> new Order(lengths[i], Order.NEXT, i == lengths.length - 1))
            .toList());
  }

  /** Settling goes over the inputs just behind, as an unbroken run would have, and skips none. */
  void takeTurn(int number, Pace pace) {
    List<Order> orders = new ArrayList<>();
    if (last.nanos() < SETTLES_ITSELF_NANOS) {
      long behind = (long) Math.ceil((double) pace.settleNanos() / last.nanos());
      orders.add(new Order(pace.settleNanos(), Math.floorMod(position - behind, pool), false));
    }
    orders.add(new Order(pace.turnNanos(), position, true));
    List<Ran> ran = run(orders);
    if (died == null) {
      var turn = new Turn(number, ran.size() > 1 ? ran.get(0) : null, ran.get(ran.size() - 1));
      position = (int) ((position + turn.counted.calls()) % pool);
      turns.add(turn);
      count(turn, 1);
    }
  }

  private List<Ran> run(List<Order> orders) {
    try {
      List<Ran> ran = fork.run(orders);
      last = ran.get(ran.size() - 1);
      ranNanos += WarmUp.nanos(ran);
      return ran;
    } catch (Fork.Lost e) {
      // One that hangs must not go on spinning while the others are measured.
      fork.close();
      died = e.died;
      return List.of();
    }
  }

  private void count(Turn turn, int sign) {
    nanos += sign * turn.counted.totalNanos();
    calls += sign * turn.counted.calls();
    compilerNanos += sign * turn.compilerNanos();
  }

  /** How much of its measuring is done; 1 or more is all of it. */
  double progress(double targetNanos, boolean wholePasses) {
    if (calls == 0 || !wholePasses) {
      return nanos / targetNanos;
    }
    return (double) calls
        / (double) (pool * Math.max(1, Math.round(targetNanos / (nanos / (double) calls) / pool)));
  }

  /**
   * If the compiler has worked too much during its turns, the number of the first that can still
   * count. A fork on which the compiler never rests is flagged instead.
   */
  int firstCalmTurn(double targetNanos) {
    long excess =
        compilerNanos
            - (long)
                Math.max(
                    WarmUp.COMPILER_ALLOWANCE_NANOS,
                    WarmUp.MAX_COMPILER_SHARE * Math.max(targetNanos, nanos));
    if (excess <= 0 || !settled) {
      return 0;
    } else if (ranNanos - 2 * nanos > 2 * WarmUp.GIVE_UP_NANOS) {
      settled = false;
      return 0;
    }
    for (Turn turn : turns) {
      excess -= turn.compilerNanos();
      if (excess <= 0) {
        return turn.number + 1;
      }
    }
    return 0;
  }

  void dropBefore(int number) {
    while (!turns.isEmpty() && turns.getFirst().number < number) {
      dropFirst();
    }
  }

  /**
   * Drops early turns for as long as the whole passes stay covered. A very costly input is always
   * the last of its turn, so none is left counted twice.
   */
  void trimToWholePasses() {
    long wanted = calls / pool * pool;
    while (wanted > 0 && calls - turns.getFirst().counted.calls() >= wanted) {
      dropFirst();
    }
  }

  private void dropFirst() {
    Turn turn = turns.removeFirst();
    count(turn, -1);
    earlier.add(turn.counted);
  }

  void end() {
    fork.close();
  }

  List<Turn> turns() {
    return List.copyOf(turns);
  }

  int turnCount() {
    return turns.size();
  }

  double ranNanos() {
    return ranNanos;
  }

  boolean isRestless() {
    return last.restless();
  }

  Event.@Nullable Died died() {
    return died;
  }

  Timing timing(Pace pace) {
    long bytes = turns.stream().mapToLong(turn -> turn.counted.allocatedBytes()).sum();
    return new Timing(
        earlier.stream().map(ran -> new Timing.Iteration(ran.nanos(), ran.calls(), null)).toList(),
        turns.stream()
            .map(Turn::counted)
            .map(ran -> new Timing.Iteration(ran.nanos(), ran.calls(), ran.probeNanos()))
            .toList(),
        settled,
        (double) bytes / (double) calls,
        pace);
  }
}
