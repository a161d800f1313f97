package dev.bakeoff.core.internal.stats;

/**
 * The logarithm of a time or of a ratio, as a sample of forks gives it.
 *
 * @param standardError NaN if there are too few forks to tell
 * @param degrees its degrees of freedom
 * @param forks of each side
 */
record Estimate(double log, double standardError, double degrees, int forks) {
  static Estimate meanOf(double[] logs) {
    int n = logs.length;
    return new Estimate(
        Statistics.mean(logs),
        n < 2 ? Double.NaN : Math.sqrt(Statistics.variance(logs) / n),
        n - 1,
        n);
  }

  /** The difference of two estimates that share no fork, by Welch's method. */
  Estimate minus(Estimate other) {
    double ours = standardError * standardError;
    double theirs = other.standardError * other.standardError;
    return new Estimate(
        log - other.log,
        Math.sqrt(ours + theirs),
        Math.pow(ours + theirs, 2) / (ours * ours / degrees + theirs * theirs / other.degrees),
        Math.min(forks, other.forks));
  }

  /** The half-width of Student's interval, with this risk on each side. */
  double error(double risk) {
    return standardError * Statistics.studentT(degrees, risk);
  }

  /** The half-width of the ordinary 95% interval. */
  double error() {
    return error(0.025);
  }

  /** The standard deviation of one round. */
  double spread() {
    return standardError * Math.sqrt(forks);
  }
}
