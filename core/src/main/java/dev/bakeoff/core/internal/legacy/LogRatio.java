package dev.bakeoff.core.internal.legacy;

import dev.bakeoff.core.internal.run.plan.LegacyRules;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.ForkLogTimes;
import dev.bakeoff.core.internal.stats.Statistics;
import java.util.Arrays;
import java.util.List;

/**
 * How much slower one subject is than another, as the logarithm of the ratio of their times.
 *
 * @param withoutOutliers the same estimate from the rounds that are not outliers
 * @param standardError the standard error of that; NaN if there are too few forks to tell
 * @param forks how many forks of each it is computed from, with the outliers
 */
record LogRatio(
    double log,
    double withoutOutliers,
    double standardError,
    double degreesOfFreedom,
    int forks,
    int outliers) {

  /** For a normal distribution, its standard deviation over its median absolute deviation (MAD). */
  private static final double MAD_TO_STANDARD_DEVIATION = 1.4826;

  /**
   * The variance pooled over all pairs of a ranking, which steadies the estimate for any one pair.
   */
  record PooledVariance(double variance, int degrees) {
    static final PooledVariance NONE = new PooledVariance(0, 0);

    static PooledVariance of(List<Subject> all, CaseMeasurements readings, LegacyRules rules) {
      double squares = 0;
      int weight = 0;
      int degrees = 0;
      int longest = 1;
      for (int i = 0; i < all.size(); i++) {
        for (int j = 0; j < i; j++) {
          double[] ratios =
              withoutOutliers(
                  readings.ratios(all.get(i), all.get(j), TurnWeighting.Turns.BEST), rules);
          if (ratios.length > 1) {
            squares += Statistics.variance(ratios) * (ratios.length - 1);
            weight += ratios.length - 1;
          }
        }
        int forks = readings.times(all.get(i)).logs().size();
        degrees += forks - 1;
        longest = Math.max(longest, forks);
      }
      return weight == 0 ? NONE : new PooledVariance(squares / weight, degrees - (longest - 1));
    }
  }

  /** From the ratios within rounds, so that a slow spell of the machine cancels. */
  static LogRatio paired(double[] all, PooledVariance pooled, LegacyRules rules) {
    if (all.length < 2) {
      double log = all.length == 0 ? Double.NaN : all[0];
      return new LogRatio(log, log, Double.NaN, 0, all.length, 0);
    }
    double[] usual = withoutOutliers(all, rules);
    int n = usual.length;
    // A pair that is noisier than the rest uses its own variance and degrees of freedom.
    double own = Statistics.variance(usual);
    int degrees = own >= pooled.variance() ? n - 1 : Math.max(n - 1, pooled.degrees());
    return new LogRatio(
        Statistics.mean(all),
        Statistics.mean(usual),
        Math.sqrt(Math.max(own, pooled.variance()) / n),
        degrees,
        all.length,
        all.length - n);
  }

  /**
   * Without the few rounds in which the JIT compiler did something quite different. One such would
   * widen the range for dozens of rounds, so they count in the estimate but not in the spread.
   */
  private static double[] withoutOutliers(double[] ratios, LegacyRules rules) {
    LegacyRules.Outliers outliers = rules.outliers();
    if (outliers == null || ratios.length < Math.max(2, rules.closeCallRounds())) {
      return ratios;
    }
    double median = Statistics.median(ratios);
    double deviation =
        MAD_TO_STANDARD_DEVIATION
            * Statistics.median(Arrays.stream(ratios).map(r -> Math.abs(r - median)).toArray());
    double limit = Math.max(Math.log(outliers.ratio()), outliers.deviations() * deviation);
    double[] usual = Arrays.stream(ratios).filter(r -> Math.abs(r - median) <= limit).toArray();
    return ratios.length - usual.length <= outliers.maxShare() * ratios.length ? usual : ratios;
  }

  /** From forks that ran at different times: Welch's method. */
  static LogRatio unpaired(ForkLogTimes subject, ForkLogTimes against) {
    double log = subject.estimate() - against.estimate();
    double[] a = subject.values();
    double[] b = against.values();
    int forks = Math.min(a.length, b.length);
    if (forks < 2) {
      return new LogRatio(log, log, Double.NaN, 0, forks, 0);
    }
    double va = Statistics.variance(a) / a.length;
    double vb = Statistics.variance(b) / b.length;
    return new LogRatio(
        log,
        log,
        Math.sqrt(va + vb),
        welchDegreesOfFreedom(va, a.length - 1, vb, b.length - 1),
        forks,
        0);
  }

  /** The Welch-Satterthwaite degrees of freedom of the sum of two variances. */
  static double welchDegreesOfFreedom(double va, double degreesA, double vb, double degreesB) {
    return (va + vb) * (va + vb) / (va * va / degreesA + vb * vb / degreesB);
  }

  /** The half-width of the confidence interval, with this risk on each side. */
  double marginOfError(double risk) {
    return Double.isNaN(standardError)
        ? Double.NaN
        : standardError * Statistics.studentT(degreesOfFreedom, risk);
  }
}
