package dev.bakeoff.core.internal.stats;

import org.jspecify.annotations.Nullable;

/**
 * What the {@link Judge} says of a contrast. What is unknown is null.
 *
 * @param obstacle what more rounds would not remove, if there is such a thing
 * @param ratio the subject's time over the other's, with its 95% range
 * @param forks how many forks of each it is computed from
 * @param spread the standard deviation of a round's log ratio; NaN if unknown
 * @param outliers in a run of format 2, how many rounds count in the ratio but not in its range
 * @param split set if the verdict on a quiet machine does not hold on a busy one
 * @param allowance set if the range rests on this factor, assumed for the spread between forks
 */
public record Ruling(
    Contrast contrast,
    Outcome outcome,
    @Nullable Obstacle obstacle,
    @Nullable Double ratio,
    @Nullable Double low,
    @Nullable Double high,
    int forks,
    double spread,
    int outliers,
    @Nullable Split split,
    @Nullable Double allowance) {

  /** The ratio on a quiet machine and on a busy one. */
  public record Split(double quiet, double busy) {}

  /** What has been shown of the subject. */
  public enum Outcome {
    SLOWER,
    FASTER,
    WITHIN,
    UNRESOLVED
  }

  /** Why the times alone do not decide. */
  public enum Obstacle {
    /** One side, or both, had a call that did not finish. */
    TIMED_OUT,
    /** Most forks of one side never finished warming up. */
    NOT_WARM,
    /** They look alike, but copying the input is most of what was timed. */
    COPYING,
    /** They look alike, but the timer around each call is most of what was timed. */
    TIMER,
    /** The side that the percentiles favour had too few calls to show its slowest. */
    FEW_CALLS,
    /** The verdict on a quiet machine does not hold on a busy one. */
    NEIGHBOUR,
    /** The side that the times favour seems to do work that they leave out. */
    UNTIMED
  }

  /** Whether more rounds could decide it. */
  public boolean isOpen() {
    return outcome == Outcome.UNRESOLVED && obstacle == null;
  }

  /** By what factor the range reaches above the estimate. */
  public double reach() {
    return ratio == null || high == null ? Double.POSITIVE_INFINITY : high / ratio;
  }
}
