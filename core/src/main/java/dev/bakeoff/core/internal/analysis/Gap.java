package dev.bakeoff.core.internal.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much slower one subject is than another, as the logarithm of the ratio of their times.
 *
 * @param error the standard error; NaN if there are too few forks to tell
 * @param forks how many forks of each stand behind it
 */
record Gap(double log, double error, double degrees, int forks) {

  /** The spread that all pairs of a ranking share, which steadies the estimate for any one pair. */
  record Pooled(double variance, int degrees) {
    static final Pooled NONE = new Pooled(0, 0);

    static Pooled of(List<Times> all) {
      double squares = 0;
      int weight = 0;
      int degrees = 0;
      int longest = 1;
      for (int i = 0; i < all.size(); i++) {
        for (int j = 0; j < i; j++) {
          double[] ratios = all.get(i).over(all.get(j));
          if (ratios.length > 1) {
            squares += Stats.variance(ratios) * (ratios.length - 1);
            weight += ratios.length - 1;
          }
        }
        degrees += all.get(i).logs().length - 1;
        longest = Math.max(longest, all.get(i).logs().length);
      }
      return weight == 0 ? NONE : new Pooled(squares / weight, degrees - (longest - 1));
    }
  }

  /** From forks that ran in the same rounds, so that a slow spell of the machine cancels. */
  static Gap paired(Times subject, Times against, Pooled pooled) {
    double[] ratios = subject.over(against);
    int n = ratios.length;
    if (n < 2) {
      return new Gap(
          n == 0 ? subject.estimate() - against.estimate() : ratios[0], Double.NaN, 0, n);
    }
    // A pair that is noisier than the rest stands on its own spread, and so on its own few degrees.
    double own = Stats.variance(ratios);
    return own > pooled.variance()
        ? new Gap(Stats.mean(ratios), Math.sqrt(own / n), n - 1, n)
        : new Gap(
            Stats.mean(ratios),
            Math.sqrt(pooled.variance() / n),
            Math.max(n - 1, pooled.degrees()),
            n);
  }

  /** From forks that ran at different times: Welch's method. */
  static Gap unpaired(Times subject, Times against) {
    double log = subject.estimate() - against.estimate();
    double[] a = subject.logs();
    double[] b = against.logs();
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
