package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.core.internal.run.TurnPace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Has the warm forks of a round take short turns, so that even a brief slow spell of the machine
 * falls on all of them. Only one runs at a time.
 */
public final class TurnScheduler {
  /**
   * A subject is measured for at least this share of its warm-up time, which has been paid anyway.
   */
  private static final double SHARE_OF_WARM_UP = 0.12;

  /** A subject whose best turn is this many times slower than a rival cannot win. */
  private static final double FAR_BEHIND = 4;

  /** A subject that cannot win is measured just long enough for a rough ratio. */
  private static final long FAR_BEHIND_NANOS = 64_000_000;

  private static final long FEW_TURNS_NANOS = 200_000_000;

  private final Random random;
  private final List<ForkState> running;
  private final long minNanos;
  private int nextTurnNumber;

  /**
   * @param minNanos for which each is measured, whatever the pace and however far behind it is
   */
  public TurnScheduler(List<ForkState> states, long seed, long minNanos) {
    this.minNanos = minNanos;
    this.running = new ArrayList<>(states);
    this.random = new Random(seed);
  }

  /**
   * Measures them all, and returns the pace that it came to.
   *
   * @param explore whether to find out what the case needs: whole passes, longer turns, or a
   *     benchmark's own iterations
   */
  public TurnPace run(TurnPace given, boolean explore) {
    running.forEach(state -> state.warmUp(Double.POSITIVE_INFINITY));
    running.removeIf(state -> state.died() != null);
    double warming = running.stream().mapToDouble(ForkState::ranNanos).average().orElse(0);
    long measure = Math.max(given.measureNanos(), (long) (SHARE_OF_WARM_UP * warming));
    List<ForkState> all = List.copyOf(running);
    running.forEach(ForkState::awaitIdleBackground);
    Long own = explore ? ownNanos(given) : given.ownNanos();
    var pace = new TurnPace(given.settleNanos(), measure, given.wholePasses() || explore, own);
    measure(pace);
    if (explore) {
      boolean uneven =
          running.stream()
              .filter(state -> state.checkedPeakNanos != null && couldWin(state))
              .anyMatch(state -> TurnBiasDetector.isUneven(state.turns()));
      // Costly inputs would pass for cold caches, and the turns that hold them are long as it is.
      long settle =
          uneven
              ? given.settleNanos()
              : Math.max(given.settleNanos(), TurnBiasDetector.settleNanos(running));
      pace = new TurnPace(settle, measure, uneven, own);
      if (settle > given.settleNanos()) {
        running.forEach(state -> state.dropBefore(nextTurnNumber));
        measure(pace);
      }
    }
    if (pace.wholePasses()) {
      all.stream().filter(state -> state.died() == null).forEach(ForkState::trimToWholePasses);
    }
    return pace;
  }

  private @Nullable Long ownNanos(TurnPace pace) {
    return running.stream()
        .filter(state -> IterationLengthCheck.needsOwnLength(state, pace))
        .findFirst()
        .map(state -> state.protocol.ownNanos())
        .orElse(null);
  }

  private boolean couldWin(ForkState state) {
    return running.stream().noneMatch(other -> state.bestNanos() > FAR_BEHIND * other.meanNanos());
  }

  private void measure(TurnPace pace) {

    while (true) {
      running.removeIf(state -> state.died() != null);
      ForkState busy =
          running.stream().filter(ForkState::hasBusyBackground).findFirst().orElse(null);
      if (busy != null && running.size() > 1) {
        measureAlone(busy, pace);
      } else if (!giveNextTurn(running, pace)) {
        return;
      }
    }
  }

  /**
   * A fork whose background threads never idle would slow its rivals' turns, so it is measured by
   * itself and ended.
   */
  private void measureAlone(ForkState busy, TurnPace pace) {
    running.remove(busy);
    while (busy.died() == null && giveNextTurn(List.of(busy), pace)) {}
    busy.end();
    running.forEach(state -> state.dropBefore(nextTurnNumber));
  }

  private double progress(ForkState state, TurnPace pace) {
    boolean couldWin = couldWin(state);
    long wanted = couldWin ? pace.measureNanos() : Math.min(pace.measureNanos(), FAR_BEHIND_NANOS);
    // Long turns are few, so there must be some more of them.
    long target =
        Math.max(
            Math.max(wanted, Math.max(minNanos, state.protocol.leastNanos())),
            Math.min(4 * state.turnNanos(pace), FEW_TURNS_NANOS));
    return state.progress(
        Math.max(
            Math.max((double) target, state.nanosNeededForPercentile()),
            couldWin ? state.nanosNeededForGarbage() : 0),
        couldWin && pace.wholePasses() && TurnBiasDetector.mayBeUneven(state));
  }

  /**
   * Gives a turn to the one that is furthest behind, give or take a turn, so that all span the same
   * time and none has a fixed place. Returns false once all are done.
   */
  private boolean giveNextTurn(List<ForkState> states, TurnPace pace) {
    ForkState next = null;
    double least = Double.POSITIVE_INFINITY;
    for (ForkState state : states) {
      double progress = progress(state, pace);
      double place = progress + random.nextDouble() * progress / Math.max(1, state.turnCount());
      if (progress < 1 && place < least) {
        next = state;
        least = place;
      }
    }
    if (next == null) {
      return false;
    }
    next.takeTurn(nextTurnNumber++, pace);
    // What came before a gain from the compiler is dropped for all, so that rivals still share
    // their time.
    int firstValid = next.firstTurnAfterCompilation();
    states.forEach(state -> state.dropBefore(firstValid));
    return true;
  }
}
