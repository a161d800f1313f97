package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.VerdictRules;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much slower one subject is than another, as the logarithm of the ratio of their times.
 *
 * @param usual the same without the outliers
 * @param error the standard error of that; NaN if there are too few forks to tell
 * @param forks how many forks of each stand behind it, outliers and all
 */
public record LogRatio(
    double log, double usual, double error, double degrees, int forks, int outliers) {

  /** The spread that all pairs of a ranking share, which steadies the estimate for any one pair. */
  record Pooled(double variance, int degrees) {
    static final Pooled NONE = new Pooled(0, 0);

    static Pooled of(List<Subject> all, TimesAndRatios readings, VerdictRules rules) {
      double squares = 0;
      int weight = 0;
      int degrees = 0;
      int longest = 1;
      for (int i = 0; i < all.size(); i++) {
        for (int j = 0; j < i; j++) {
          double[] ratios =
              usual(readings.ratios(all.get(i), all.get(j), TurnWeighting.Turns.BEST), rules);
          if (ratios.length > 1) {
            squares += Statistics.variance(ratios) * (ratios.length - 1);
            weight += ratios.length - 1;
          }
        }
        int forks = readings.times(all.get(i)).logs().size();
        degrees += forks - 1;
        longest = Math.max(longest, forks);
      }
      return weight == 0 ? NONE : new Pooled(squares / weight, degrees - (longest - 1));
    }
  }

  /** From the ratios within rounds, so that a slow spell of the machine cancels. */
  static LogRatio paired(double[] all, Pooled pooled, VerdictRules rules) {
    if (all.length < 2) {
      double log = all.length == 0 ? Double.NaN : all[0];
      return new LogRatio(log, log, Double.NaN, 0, all.length, 0);
    }
    double[] usual = usual(all, rules);
    int n = usual.length;
    // A pair that is noisier than the rest stands on its own spread, and so on its own few degrees.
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
  private static double[] usual(double[] ratios, VerdictRules rules) {
    VerdictRules.Outliers outliers = rules.outliers();
    if (outliers == null || ratios.length < Math.max(2, rules.closeCallRounds())) {
      return ratios;
    }
    double median = Statistics.median(ratios);
    double deviation =
        Statistics.DEVIATIONS_PER_MEDIAN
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
        log, log, Math.sqrt(va + vb), welch(va, a.length - 1, vb, b.length - 1), forks, 0);
  }

  /** The degrees of freedom of the sum of two variances. */
  static double welch(double va, double degreesA, double vb, double degreesB) {
    return (va + vb) * (va + vb) / (va * va / degreesA + vb * vb / degreesB);
  }

  /** How far the truth may lie from the estimate, with this chance of lying further on one side. */
  double reach(double risk) {
    return Double.isNaN(error) ? Double.NaN : error * Statistics.t(degrees, risk);
  }

  /** A bound as a ratio, or null if there is none that a number can hold. */
  public static @Nullable Double ratio(double log) {
    return Math.abs(log) < 700 ? Math.exp(log) : null;
  }
}
