package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much slower one lane is than another, as the logarithm of the ratio of their times.
 *
 * @param error the standard error; NaN if there are too few forks to tell
 * @param forks how many forks of each stand behind it
 */
record Gap(double log, double error, double degrees, int forks) {

  /** The spread that all pairs of a heat share, which steadies the estimate for any one pair. */
  record Pooled(double variance, int degrees) {
    static final Pooled NONE = new Pooled(0, 0);

    static Pooled of(List<Lane> lanes) {
      double squares = 0;
      int weight = 0;
      int degrees = 0;
      int longest = 1;
      for (int i = 0; i < lanes.size(); i++) {
        for (int j = 0; j < i; j++) {
          double[] ratios = Stats.logRatios(lanes.get(i), lanes.get(j));
          if (ratios.length > 1) {
            squares += Stats.variance(ratios) * (ratios.length - 1);
            weight += ratios.length - 1;
          }
        }
        degrees += lanes.get(i).forks().size() - 1;
        longest = Math.max(longest, lanes.get(i).forks().size());
      }
      return weight == 0 ? NONE : new Pooled(squares / weight, degrees - (longest - 1));
    }
  }

  /** From forks that ran in the same rounds, so that a slow spell of the machine cancels. */
  static Gap paired(Lane lane, Lane against, Pooled pooled) {
    double[] ratios = Stats.logRatios(lane, against);
    int n = ratios.length;
    if (n == 0) {
      return new Gap(Stats.logEstimate(lane) - Stats.logEstimate(against), Double.NaN, 0, 0);
    }
    // The pooled variance alone would understate a pair that is noisier than the rest.
    double variance = n < 2 ? Double.NaN : Math.max(Stats.variance(ratios), pooled.variance());
    return new Gap(
        Stats.mean(ratios), Math.sqrt(variance / n), Math.max(n - 1, pooled.degrees()), n);
  }

  /** From forks that ran at different times: Welch's method. */
  static Gap unpaired(Lane lane, Lane against) {
    double log = Stats.logEstimate(lane) - Stats.logEstimate(against);
    double[] a = Stats.logTimes(lane);
    double[] b = Stats.logTimes(against);
    int forks = Math.min(a.length, b.length);
    if (forks < 2) {
      return new Gap(log, Double.NaN, 0, forks);
    }
    double va = Stats.variance(a) / a.length;
    double vb = Stats.variance(b) / b.length;
    double degrees = (va + vb) * (va + vb) / (va * va / (a.length - 1) + vb * vb / (b.length - 1));
    return new Gap(log, Math.sqrt(va + vb), degrees, forks);
  }

  /** How far the truth may lie from the estimate, with this chance of lying further on one side. */
  double reach(double risk) {
    return Double.isNaN(error) ? Double.NaN : error * Stats.t(degrees, risk);
  }

  /** A bound as a ratio, or null if there is none that a number can hold. */
  static @Nullable Double ratio(double log) {
    return Math.abs(log) < 700 ? Math.exp(log) : null;
  }
}
