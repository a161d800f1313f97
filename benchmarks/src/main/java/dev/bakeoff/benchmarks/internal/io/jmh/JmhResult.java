package dev.bakeoff.benchmarks.internal.io.jmh;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One result of a JMH file, with its times as nanoseconds per call.
 *
 * @param nanos NaN if JMH had no usable score
 * @param spread the factor by which its iterations, or its error, reach from the score
 * @param roles the scores of the methods of a {@code @Group}, each with its name and its unit
 * @param forked false if it ran in JMH's own JVM
 */
public record JmhResult(
    BenchmarkKey identity,
    Variant variant,
    double nanos,
    double spread,
    List<ForkTiming> forks,
    List<String> roles,
    boolean forked) {
  private static final Map<String, Double> UNITS =
      Map.of(
          "ns", 1.0, "us", 1e3, "\u00b5s", 1e3, "\u03bcs", 1e3, "ms", 1e6, "s", 1e9, "sec", 1e9,
          "min", 6e10, "hr", 3.6e12, "day", 8.64e13);

  /** Without raw data, the score counts as one fork, so that no spread between forks is made up. */
  static JmhResult of(
      BenchmarkKey identity,
      Variant variant,
      double nanos,
      double spread,
      List<ForkTiming> forks,
      @Nullable Double allocated) {
    return new JmhResult(
        identity,
        variant,
        isTime(nanos) ? nanos : Double.NaN,
        spread > 1 ? Math.min(spread, 1e100) : 1,
        forks.isEmpty() && isTime(nanos) ? List.of(ForkTiming.of(nanos, allocated)) : forks,
        List.of(),
        true);
  }

  JmhResult with(List<String> ownRoles, boolean ranForked) {
    return new JmhResult(identity, variant, nanos, spread, forks, ownRoles, ranForked);
  }

  /**
   * A secondary result in words, if it is a role's. Those have the unit of the whole and the name
   * of a method, where percentiles and profilers' results have a dot in theirs.
   */
  static Optional<String> role(String metric, double score, String unit, String primaryUnit) {
    return unit.equals(primaryUnit) && metric.matches("[\\p{L}\\w$]+") && Double.isFinite(score)
        ? Optional.of("%s %s %s".formatted(metric, score > 0 ? Words.number(score) : "0", unit))
        : Optional.empty();
  }

  static boolean isTime(double nanos) {
    return nanos > 1e-100 && nanos < 1e100;
  }

  /**
   * A throughput is that of all threads together, and a time is that of one call on one of them.
   */
  static DoubleUnaryOperator toNanos(String unit, int threads) {
    boolean throughput = unit.startsWith("ops/");
    // A micro sign that was saved as Latin-1 reads as U+FFFD.
    Double nanos = UNITS.get(unit.replaceAll("^ops/|/op$", "").replace('\uFFFD', 'u'));
    if (nanos == null) {
      throw new BadInputException(
          "its unit '" + Words.cut(unit, 20) + "' is not a time or a throughput");
    }
    return throughput ? score -> Math.max(1, threads) * nanos / score : score -> score * nanos;
  }

  /**
   * JMH 1.37 dropped a middle dot from the front of the name, which other encodings had mangled.
   */
  static boolean isAllocation(String metric, double bytes) {
    return metric.endsWith("gc.alloc.rate.norm") && bytes >= 0 && bytes < 1e100;
  }
}
