package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import java.util.Collections;
import java.util.List;

/**
 * Watches a fork's first iterations and says when it is warm.
 *
 * <p>Flat timings are not enough: code that waits for the optimising compiler can run evenly, and a
 * thousand times too slowly. So the compiler must have been idle too.
 */
final class WarmUpDetector {
  static final long ITERATION_NANOS = 25_000_000;

  /**
   * A first few short iterations warm the harness, which would otherwise be compiled during the
   * turns.
   */
  static final List<IterationCommand> HARNESS_WARM_UP =
      Collections.nCopies(16, new IterationCommand(500_000, IterationCommand.NEXT, false));

  static final double MAX_COMPILER_SHARE = 0.04;

  /**
   * However short the turns are, the odd small method of the harness may be compiled among them.
   */
  static final double COMPILER_ALLOWANCE_NANOS = 10e6;

  /**
   * A fork is warm after a steady stretch of a fifth of its warm-up so far, within these bounds: a
   * long warm-up has long pauses between compilations.
   */
  private static final double MIN_STEADY_NANOS = 50e6;

  private static final double MAX_STEADY_NANOS = 200e6;
  private static final double MIN_WARM_NANOS = 75e6;

  /** HotSpot optimises a method after 15,000 calls at most; slower calls get there by looping. */
  private static final long WARM_CALLS = 20_000;

  private static final double SLOW_WARM_NANOS = 500e6;

  /**
   * The warm-up of quick calls with slow set-ups, which neither loop nor reach {@link #WARM_CALLS}
   * soon.
   */
  private static final double SET_UP_WARM_NANOS = 3e9;

  private static final double MAX_SPEED_UP = 1.2;

  /** More than a busy neighbour does to a fork. */
  private static final double FAR_SLOWER = 2;

  private static final double CATCH_UP_NANOS = 2.5e9;

  static final double GIVE_UP_NANOS = 5e9;
  private static final int GIVE_UP_STEPS = 4;

  private WarmUpDetector() {}

  static boolean isWarm(List<Event.IterationDone> iterations) {
    double wanted = Math.max(MIN_STEADY_NANOS, Math.min(MAX_STEADY_NANOS, nanos(iterations) / 5));
    if (iterations.size() == 1 && nanos(iterations) > 4 * SLOW_WARM_NANOS) {
      // Such a call has warmed up within itself, and the turns that follow are watched too.
      return true;
    }
    int start = iterations.size();
    while (start > 0 && nanos(iterations.subList(start, iterations.size())) < wanted) {
      start--;
    }
    List<Event.IterationDone> before = iterations.subList(0, start);
    List<Event.IterationDone> steady = iterations.subList(start, iterations.size());
    return hasRunEnough(before)
        && (double) compilerNanos(steady) <= MAX_COMPILER_SHARE * nanos(steady)
        && !isStillSpeedingUp(steady);
  }

  private static boolean hasRunEnough(List<Event.IterationDone> iterations) {
    double nanos = nanos(iterations);
    boolean mostlySetUp = 4 * timedNanos(iterations) < nanos;
    return nanos
        >= (calls(iterations) >= WARM_CALLS
            ? MIN_WARM_NANOS
            : mostlySetUp ? SET_UP_WARM_NANOS : SLOW_WARM_NANOS);
  }

  /**
   * With few calls, the outer loop may not have been optimised yet, and nothing shows that but
   * another fork of the same code that was far quicker. If it stays slow, that is data.
   *
   * @param earlierNanos the time of a call in the quickest earlier fork
   */
  static boolean mayYetCatchUp(List<Event.IterationDone> iterations, double earlierNanos) {
    return calls(iterations) < WARM_CALLS
        && nanos(iterations) < CATCH_UP_NANOS
        && iterations
            .subList(Math.max(0, iterations.size() - GIVE_UP_STEPS), iterations.size())
            .stream()
            .allMatch(iteration -> iteration.nanos() > FAR_SLOWER * earlierNanos);
  }

  static boolean givesUp(List<Event.IterationDone> iterations) {
    return nanos(iterations) >= GIVE_UP_NANOS && iterations.size() >= GIVE_UP_STEPS;
  }

  /** Whether the best of the first half is well above the second half as a whole. */
  private static boolean isStillSpeedingUp(List<Event.IterationDone> steady) {
    List<Event.IterationDone> late = steady.subList(steady.size() / 2, steady.size());
    return steady.size() >= 4
        && steady.subList(0, steady.size() / 2).stream()
            .allMatch(
                iteration ->
                    iteration.nanos() > MAX_SPEED_UP * timedNanos(late) / (double) calls(late));
  }

  static double nanos(List<Event.IterationDone> iterations) {
    double nanos = 0;
    for (Event.IterationDone iteration : iterations) {
      nanos += (double) iteration.spentNanos();
    }
    return nanos;
  }

  private static double timedNanos(List<Event.IterationDone> iterations) {
    double nanos = 0;
    for (Event.IterationDone iteration : iterations) {
      nanos += iteration.totalNanos();
    }
    return nanos;
  }

  static long calls(List<Event.IterationDone> iterations) {
    long calls = 0;
    for (Event.IterationDone iteration : iterations) {
      calls += iteration.calls();
    }
    return calls;
  }

  static long compilerNanos(List<Event.IterationDone> iterations) {
    long nanos = 0;
    for (Event.IterationDone iteration : iterations) {
      nanos += iteration.compilerNanos();
    }
    return nanos;
  }
}
