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
  static final List<IterationCommand> OPENING =
      Collections.nCopies(16, new IterationCommand(500_000, IterationCommand.NEXT, false));

  static final double MAX_COMPILER_SHARE = 0.04;

  /**
   * However short the turns are, the odd small method of the harness may be compiled among them.
   */
  static final double COMPILER_ALLOWANCE_NANOS = 10e6;

  /** The longer a warm-up has taken, the longer the lulls in it, and so the calm that ends it. */
  private static final double MIN_CALM_NANOS = 50e6;

  private static final double MAX_CALM_NANOS = 200e6;
  private static final double MIN_WARM_NANOS = 75e6;

  /** HotSpot optimises a method after 15,000 calls at most; slower calls get there by looping. */
  private static final long WARM_CALLS = 20_000;

  private static final double SLOW_WARM_NANOS = 500e6;

  /**
   * Calls that are slow only for their set-ups do not loop, and get as far as they can in this
   * time.
   */
  private static final double SET_UP_WARM_NANOS = 3e9;

  private static final double MAX_FALL = 1.2;
  static final double GIVE_UP_NANOS = 5e9;
  private static final int GIVE_UP_STEPS = 4;

  private WarmUpDetector() {}

  static boolean isWarm(List<Event.IterationDone> steps) {
    double wanted = Math.max(MIN_CALM_NANOS, Math.min(MAX_CALM_NANOS, nanos(steps) / 5));
    if (steps.size() == 1 && nanos(steps) > 4 * SLOW_WARM_NANOS) {
      // Such a call has warmed up within itself, and the turns that follow are watched too.
      return true;
    }
    int start = steps.size();
    while (start > 0 && nanos(steps.subList(start, steps.size())) < wanted) {
      start--;
    }
    List<Event.IterationDone> before = steps.subList(0, start);
    List<Event.IterationDone> calm = steps.subList(start, steps.size());
    return hasRunEnough(before)
        && (double) compilerNanos(calm) <= MAX_COMPILER_SHARE * nanos(calm)
        && !isFalling(calm);
  }

  private static boolean hasRunEnough(List<Event.IterationDone> steps) {
    double nanos = nanos(steps);
    boolean mostlySetUp = 4 * timedNanos(steps) < nanos;
    return nanos
        >= (calls(steps) >= WARM_CALLS
            ? MIN_WARM_NANOS
            : mostlySetUp ? SET_UP_WARM_NANOS : SLOW_WARM_NANOS);
  }

  static boolean givesUp(List<Event.IterationDone> steps) {
    return nanos(steps) >= GIVE_UP_NANOS && steps.size() >= GIVE_UP_STEPS;
  }

  /** Whether the best of the first half is well above the second half as a whole. */
  private static boolean isFalling(List<Event.IterationDone> calm) {
    List<Event.IterationDone> late = calm.subList(calm.size() / 2, calm.size());
    return calm.size() >= 4
        && calm.subList(0, calm.size() / 2).stream()
            .allMatch(step -> step.nanos() > MAX_FALL * timedNanos(late) / (double) calls(late));
  }

  static double nanos(List<Event.IterationDone> steps) {
    double nanos = 0;
    for (Event.IterationDone step : steps) {
      nanos += (double) step.spentNanos();
    }
    return nanos;
  }

  private static double timedNanos(List<Event.IterationDone> steps) {
    double nanos = 0;
    for (Event.IterationDone step : steps) {
      nanos += step.totalNanos();
    }
    return nanos;
  }

  static long calls(List<Event.IterationDone> steps) {
    long calls = 0;
    for (Event.IterationDone step : steps) {
      calls += step.calls();
    }
    return calls;
  }

  static long compilerNanos(List<Event.IterationDone> steps) {
    long nanos = 0;
    for (Event.IterationDone step : steps) {
      nanos += step.compilerNanos();
    }
    return nanos;
  }
}
