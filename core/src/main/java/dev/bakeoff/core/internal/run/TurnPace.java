package dev.bakeoff.core.internal.run;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the forks of a round take turns.
 *
 * @param settleNanos how long each turn runs, uncounted, to refill the caches
 * @param measureNanos how long each fork is measured in all
 * @param wholePasses whether inputs differ so much in cost that a fork must meet each equally often
 * @param ownNanos set if JMH benchmarks that reset their state must run iterations of their own
 *     length, which is this
 */
public record TurnPace(
    long settleNanos, long measureNanos, boolean wholePasses, @Nullable Long ownNanos) {
  /** Enough for the caches nearest the core. */
  public static final long SHORT_SETTLE_NANOS = 1_500_000;

  /**
   * A longer turn is no steadier, and is further in time from the rival's turn that it is paired
   * with.
   */
  public static final long SHORT_TURN_NANOS = 4_000_000;

  /** Longer forks cost more time than they save rounds. */
  private static final long USUAL_MEASURE_NANOS = 96_000_000;

  /** What these forks found that their case needs, which holds for all its later rounds. */
  public static TurnPace establishedBy(List<Sample> forks) {
    List<TurnPace> paces =
        forks.stream()
            .map(Sample::timing)
            .filter(Objects::nonNull)
            .map(ForkTiming::pace)
            .filter(Objects::nonNull)
            .toList();
    return new TurnPace(
        paces.stream().mapToLong(TurnPace::settleNanos).max().orElse(SHORT_SETTLE_NANOS),
        USUAL_MEASURE_NANOS,
        paces.stream().anyMatch(TurnPace::wholePasses),
        paces.stream().map(TurnPace::ownNanos).filter(Objects::nonNull).findFirst().orElse(null));
  }

  /** Short turns, for this long in all. */
  public static TurnPace plain(long measureNanos) {
    return new TurnPace(SHORT_SETTLE_NANOS, measureNanos, false, null);
  }

  /** The counted part of a turn. */
  public long turnNanos() {
    return Math.max(SHORT_TURN_NANOS, settleNanos);
  }
}
