package dev.bakeoff.benchmarks.internal.child;

import dev.bakeoff.core.internal.samples.Timing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches a fork's iterations and says when the latest stretch of them can be kept.
 *
 * <p>Flat timings are not enough: code that waits for the optimising compiler can run evenly, and a
 * thousand times too slowly. So the compiler must have been idle too.
 */
final class WarmUp {
  private static final double WINDOW_NANOS = 200e6;

  /** A fork that takes turns needs only to be warm before they begin, and then measures longer. */
  private static final double BEFORE_TURNS_NANOS = 50e6;

  private static final double TURNS_NANOS = 500e6;
  private static final double MIN_WARM_NANOS = 75e6;

  /** HotSpot optimises a method after 15,000 calls at most; slower calls get there by looping. */
  private static final long WARM_CALLS = 20_000;

  private static final double SLOW_WARM_NANOS = 500e6;
  private static final double MAX_COMPILER_SHARE = 0.04;
  private static final double MAX_FALL = 1.2;
  private static final double GIVE_UP_NANOS = 5e9;
  private static final int GIVE_UP_STEPS = 4;

  /** An iteration, with what the compiler did and what was allocated during it. */
  record Step(Timing.Iteration iteration, long compilerNanos, double bytesPerCall) {
    double nanos() {
      return iteration.nanos() * (double) iteration.calls();
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final boolean inTurns;
  private int firstTurn = -1;

  WarmUp(boolean inTurns) {
    this.inTurns = inTurns;
  }

  boolean isTakingTurns() {
    return firstTurn >= 0;
  }

  // Plain loops: lambdas here would be linked and compiled in the middle of the measurement.

  /** Returns null while more iterations are needed. */
  @Nullable Timing add(Step step) {
    if (step.iteration().calls() > 0) {
      steps.add(step);
    }
    int start = steps.size();
    double window = 0;
    double compiling = 0;
    double wanted = isTakingTurns() ? TURNS_NANOS : inTurns ? BEFORE_TURNS_NANOS : WINDOW_NANOS;
    while (start > 0 && window < wanted) {
      start--;
      window += steps.get(start).nanos();
      compiling += (double) Math.max(0, steps.get(start).compilerNanos());
    }
    double warm = 0;
    long warmCalls = 0;
    for (Step earlier : steps.subList(0, start)) {
      warm += earlier.nanos();
      warmCalls += earlier.iteration().calls();
    }
    boolean settled =
        warm >= (warmCalls >= WARM_CALLS ? MIN_WARM_NANOS : SLOW_WARM_NANOS)
            && compiling <= MAX_COMPILER_SHARE * window
            // In turns the other fork meets the same changes of speed, and they must end together.
            && (isTakingTurns() || !isFalling(steps.subList(start, steps.size())));
    boolean givesUp = warm >= GIVE_UP_NANOS && steps.size() >= GIVE_UP_STEPS;
    if (!(settled || givesUp) || start < firstTurn) {
      return null;
    }
    if (inTurns && !isTakingTurns()) {
      firstTurn = steps.size();
      return null;
    }
    return result(start, settled);
  }

  /** Whether the best of the first half is well above the second half as a whole. */
  private static boolean isFalling(List<Step> window) {
    if (window.size() < 4) {
      return false;
    }
    double bestEarly = Double.MAX_VALUE;
    for (Step step : window.subList(0, window.size() / 2)) {
      bestEarly = Math.min(bestEarly, step.iteration().nanos());
    }
    return bestEarly
        > MAX_FALL * Timing.mean(iterations(window.subList(window.size() / 2, window.size())));
  }

  private Timing result(int start, boolean settled) {
    List<Step> kept = steps.subList(start, steps.size());
    double bytes = 0;
    double calls = 0;
    for (Step step : kept) {
      bytes += step.bytesPerCall() * (double) step.iteration().calls();
      calls += (double) step.iteration().calls();
    }
    return new Timing(
        iterations(steps.subList(0, start)), iterations(kept), settled, bytes / calls);
  }

  private static List<Timing.Iteration> iterations(List<Step> steps) {
    List<Timing.Iteration> iterations = new ArrayList<>();
    for (Step step : steps) {
      iterations.add(step.iteration());
    }
    return iterations;
  }
}
