package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.internal.run.TurnPace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Detects a benchmark whose time for a call depends on the length of an iteration, as when it fills
 * a list that each iteration's set-up empties. It must run with its own iteration length.
 */
final class IterationLengthCheck {
  private static final int LENGTH_FACTOR = 10;
  private static final int TRIALS = 3;
  private static final double TOLERATED_RATIO = 1.08;

  private IterationLengthCheck() {}

  /**
   * The benchmark's own iterations may be very long, so a quick trial that finds a difference is
   * confirmed by a thorough one.
   */
  static boolean needsOwnLength(ForkState state, TurnPace pace) {
    long turn = state.turnNanos(pace);
    long own = state.protocol.ownNanos();
    if (!state.protocol.resets() || own <= turn) {
      return false;
    } else if (own < 3 * turn) {
      return true;
    }
    long longer = Math.min(own, LENGTH_FACTOR * turn);
    double sign = drift(state, turn, longer, 1);
    return sign != 0 && drift(state, turn, longer, LENGTH_FACTOR / 2) == sign;
  }

  /**
   * 1 if a long iteration is slower in every trial than the short ones around it, -1 if it is
   * faster in each, and otherwise 0.
   *
   * @param around how many on each side; a few are likelier than the long one to miss a burst of
   *     noise
   */
  private static double drift(ForkState state, long turn, long longer, int around) {
    long[] lengths =
        IntStream.rangeClosed(-around, around).mapToLong(i -> i == 0 ? longer : turn).toArray();
    double sign = 0;
    for (int i = 0; i < TRIALS; i++) {
      List<Event.IterationDone> ran =
          new ArrayList<>(state.died() == null ? state.runUncounted(lengths) : List.of());
      if (ran.isEmpty()) {
        return 0;
      }
      double inLong = ran.remove(around).nanos();
      double log =
          Math.log(
              inLong
                  / ran.stream().mapToDouble(Event.IterationDone::nanos).average().orElseThrow());
      if (Math.abs(log) < Math.log(TOLERATED_RATIO) || log * sign < 0) {
        return 0;
      }
      sign = Math.signum(log);
    }
    return sign;
  }
}
