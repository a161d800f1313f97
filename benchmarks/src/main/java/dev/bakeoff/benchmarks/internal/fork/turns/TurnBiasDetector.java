package dev.bakeoff.benchmarks.internal.fork.turns;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.wire.Event.IterationDone;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds out, in the first round of a case, whether short turns would misjudge any of its subjects.
 */
final class TurnBiasDetector {
  /**
   * A turn this many times slower than the median holds a costly input; a busy machine slows it
   * less.
   */
  private static final double COSTLY_TURN_FACTOR = 4;

  private static final double MAX_COSTLY_SHARE = 0.1;

  /** Any turn starts a little slowly, as its core wakes. */
  private static final double SUSPECT_START = 1.06;

  private static final double MAX_SLOWING = 1.035;

  /** One long turn, in parts. */
  private static final long[] LONG_TURN_PARTS = {
    TurnPace.SHORT_SETTLE_NANOS, 8_500_000, 15_000_000, 25_000_000, 25_000_000
  };

  private static final int LONG_TURNS = 3;

  private TurnBiasDetector() {}

  /**
   * Whether the cross-check saw a costly input that outlasts a turn. Any that is shorter, and yet
   * takes much of the time, comes so often that no fork misses it.
   */
  static boolean mayBeUneven(ForkState state) {
    Long peak = state.checkedPeakNanos;
    return peak != null
        && (double) peak
            > Math.max((double) TurnPace.SHORT_TURN_NANOS, COSTLY_TURN_FACTOR * state.bestNanos());
  }

  /** Whether much of a whole pass went on a few inputs, which a shorter fork could miss. */
  static boolean isUneven(List<ForkState.Turn> turns) {
    List<IterationDone> counted =
        turns.stream()
            .map(ForkState.Turn::counted)
            .sorted(Comparator.comparingDouble(IterationDone::nanos))
            .toList();
    long half = WarmUpDetector.calls(counted) / 2;
    double usual = 0;
    for (IterationDone ran : counted) {
      usual = half >= 0 ? ran.nanos() : usual;
      half -= ran.calls();
    }
    double limit = COSTLY_TURN_FACTOR * usual;
    return WarmUpDetector.nanos(counted.stream().filter(ran -> ran.nanos() > limit).toList())
        > MAX_COSTLY_SHARE * WarmUpDetector.nanos(counted);
  }

  /**
   * How long a turn must settle for all of these. Data that lives in a cache is pushed out while
   * its fork waits, so the start of such a fork's turn is slower than its end.
   */
  static long settleNanos(List<ForkState> states) {
    List<ForkState> suspects = states.stream().filter(TurnBiasDetector::startsSlowly).toList();
    long nanos = tryLongTurns(states, suspects);
    // Long turns make every later round noisier, so noise alone must not bring them about.
    return nanos > LONG_TURN_PARTS[0] ? Math.min(nanos, tryLongTurns(states, suspects)) : nanos;
  }

  private static long tryLongTurns(List<ForkState> states, List<ForkState> suspects) {
    Map<ForkState, List<List<IterationDone>>> trials = new HashMap<>();
    for (int i = 0; i <= LONG_TURNS && !suspects.isEmpty(); i++) {
      for (ForkState state : states) {
        // Every long turn follows a turn of each of the others, or the caches would not have been
        // lost.
        List<IterationDone> parts =
            state.died() != null
                ? List.of()
                : state.runUncounted(
                    i > 0 && suspects.contains(state)
                        ? LONG_TURN_PARTS
                        : new long[] {LONG_TURN_PARTS[1]});
        if (parts.size() == LONG_TURN_PARTS.length) {
          trials.computeIfAbsent(state, r -> new ArrayList<>()).add(parts);
        }
      }
    }
    return trials.values().stream().mapToLong(TurnBiasDetector::nanosUntilSettled).max().orElse(0);
  }

  private static boolean startsSlowly(ForkState state) {
    double[] starts =
        state.turns().stream()
            .filter(turn -> turn.settling() != null)
            .mapToDouble(turn -> requireNonNull(turn.settling()).nanos() / turn.counted().nanos())
            .toArray();
    return starts.length > 0 && Statistics.median(starts) > SUSPECT_START;
  }

  /** The time into a long turn at which it is no slower than at its end. */
  private static long nanosUntilSettled(List<List<IterationDone>> trials) {
    long nanos = LONG_TURN_PARTS[0];
    for (int i = 1; i < LONG_TURN_PARTS.length - 1; i++) {
      if (slowing(trials, i) <= MAX_SLOWING) {
        break;
      }
      nanos += LONG_TURN_PARTS[i];
    }
    return nanos;
  }

  /**
   * A cold cache adds time in every trial, so this takes the smaller of two ratios: that of the
   * best times, and the median over the trials.
   */
  private static double slowing(List<List<IterationDone>> trials, int part) {
    int last = LONG_TURN_PARTS.length - 1;
    return Math.min(
        best(trials, part) / best(trials, last),
        Statistics.median(
            trials.stream().mapToDouble(t -> t.get(part).nanos() / t.get(last).nanos()).toArray()));
  }

  private static double best(List<List<IterationDone>> trials, int part) {
    return trials.stream().mapToDouble(trial -> trial.get(part).nanos()).min().orElseThrow();
  }
}
