package dev.bakeoff.core.internal.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** The few statistics that the analysis needs, all on logarithms of times. */
public final class Statistics {

  private record Tail(long degrees, double probability) {}

  /** A quantile is found by search, and a race asks for the same few again and again. */
  private static final Map<Tail, Double> QUANTILES = new ConcurrentHashMap<>();

  private Statistics() {}

  /** The value that Student's t exceeds with this probability. Degrees are rounded down. */
  public static double studentT(double degrees, double probability) {
    return QUANTILES.computeIfAbsent(
        new Tail(Math.max(1, (long) degrees), probability),
        tail ->
            new TDistribution(null, (double) tail.degrees())
                .inverseCumulativeProbability(1 - tail.probability()));
  }

  public static double mean(double[] values) {
    return StatUtils.mean(values);
  }

  public static double median(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  /** A logarithm as a ratio, or null if it is none that a number can hold. */
  public static @Nullable Double ratio(double log) {
    return Math.abs(log) < 700 ? Math.exp(log) : null;
  }

  public static double variance(double[] values) {
    return StatUtils.variance(values);
  }
}
