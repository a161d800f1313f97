package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.plan.Subject;

/** Turns the samples of one case into times, ratios and verdicts. All numbers are logarithms. */
public interface Judge {
  Ruling rule(Contrast contrast);

  /** The first one's time over the other's. Both must have been measured. */
  double logRatio(Subject subject, Subject against);

  /** The times of this subject's own forks. */
  ForkLogTimes times(Subject subject);

  /** The time to show for a subject that takes this many times as long as the leader. */
  default double logTime(Subject subject, Subject leader, double ratio) {
    return times(leader).estimate() + Math.log(ratio);
  }
}
