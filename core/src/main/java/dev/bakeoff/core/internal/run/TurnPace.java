package dev.bakeoff.core.internal.run;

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
  private static final long SHORT_TURN_NANOS = 4_000_000;

  /** Short turns, for this long in all. */
  public static TurnPace plain(long measureNanos) {
    return new TurnPace(SHORT_SETTLE_NANOS, measureNanos, false, null);
  }

  public TurnPace withMeasureNanos(long nanos) {
    return new TurnPace(settleNanos, nanos, wholePasses, ownNanos);
  }

  /** The counted part of a turn. */
  public long turnNanos() {
    return Math.max(SHORT_TURN_NANOS, settleNanos);
  }
}
