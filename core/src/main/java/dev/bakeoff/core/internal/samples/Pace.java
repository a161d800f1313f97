package dev.bakeoff.core.internal.samples;

/**
 * How the forks of a round take turns.
 *
 * @param settleNanos how long each turn runs, uncounted, to refill the caches
 * @param measureNanos how long each fork is measured in all
 * @param wholePasses whether inputs differ so much in cost that a fork must meet each equally often
 */
public record Pace(long settleNanos, long measureNanos, boolean wholePasses) {
  /** Enough for the caches nearest the core. */
  public static final long SHORT_SETTLE_NANOS = 1_500_000;

  /** A longer turn is no steadier, and lies further from its rival's. */
  private static final long SHORT_TURN_NANOS = 4_000_000;

  /** The counted part of a turn. */
  public long turnNanos() {
    return Math.max(SHORT_TURN_NANOS, settleNanos);
  }
}
