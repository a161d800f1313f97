package dev.bakeoff.benchmarks.internal.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Timing;
import dev.bakeoff.core.internal.samples.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a JMH result file, with its times as nanoseconds per call.
 *
 * @param nanos NaN if JMH had no usable score
 */
record JmhResult(
    String type,
    String method,
    String mode,
    Map<String, String> params,
    Variant variant,
    double nanos,
    List<Timing> forks) {

  /** The param that holds the number of threads, where it is not one. */
  static final String THREADS = "jmh.threads";

  private static final Map<String, Double> UNITS =
      Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 6e10, "hr", 3.6e12, "day", 8.64e13);

  static JmhResult of(JsonNode json) {
    JsonNode metric = json.path("primaryMetric");
    if (!json.path("benchmark").isTextual()
        || !json.path("mode").isTextual()
        || !metric.has("score")) {
      throw new BadInputException(
          "it lacks \"benchmark\", \"mode\" or \"primaryMetric\", so it is not a JMH result");
    }
    String name = json.get("benchmark").asText();
    Map<String, String> params = new TreeMap<>();
    json.path("params").properties().forEach(p -> params.put(p.getKey(), p.getValue().asText()));
    // Results that differ in these did not do the same work.
    for (String setting : List.of("threads", "measurementBatchSize")) {
      if (json.path(setting).asInt(1) != 1) {
        params.put("jmh." + setting, json.get(setting).asText());
      }
    }
    DoubleUnaryOperator toNanos =
        converter(metric.path("scoreUnit").asText(), Math.max(1, json.path("threads").asInt(1)));
    Double allocated = allocation(json.path("secondaryMetrics"));
    List<Timing> forks = new ArrayList<>();
    boolean histogram = metric.has("rawDataHistogram");
    for (JsonNode fork : metric.path(histogram ? "rawDataHistogram" : "rawData")) {
      double nanos = toNanos.applyAsDouble(mean(fork, histogram));
      if (isTime(nanos)) {
        forks.add(Timing.of(nanos, allocated));
      }
    }
    double nanos = toNanos.applyAsDouble(number(metric.get("score")));
    if (forks.isEmpty() && isTime(nanos)) {
      // Without raw data, the score counts as one fork, so no interval is made up.
      forks.add(Timing.of(nanos, allocated));
    }
    int dot = name.lastIndexOf('.');
    return new JmhResult(
        dot < 0 ? "benchmarks" : name.substring(0, dot),
        name.substring(dot + 1),
        json.get("mode").asText(),
        params,
        variant(json),
        isTime(nanos) ? nanos : Double.NaN,
        forks);
  }

  private static Variant variant(JsonNode json) {
    List<String> args = new ArrayList<>();
    json.path("jvmArgs").forEach(arg -> args.add(arg.asText()));
    return new Variant(
        null,
        json.path("jdkVersion").textValue(),
        json.path("vmName").textValue(),
        json.has("jvmArgs") ? args : null,
        List.of());
  }

  private static boolean isTime(double nanos) {
    return nanos > 1e-100 && nanos < 1e100;
  }

  /**
   * A throughput is that of all threads together, and a time is that of one call on one of them.
   */
  private static DoubleUnaryOperator converter(String unit, int threads) {
    boolean throughput = unit.startsWith("ops/");
    Double nanos = UNITS.get(unit.replaceAll("^ops/|/op$", ""));
    if (nanos == null) {
      throw new BadInputException(
          "its unit '" + Words.cut(unit, 20) + "' is not a time or a throughput");
    }
    return throughput ? score -> threads * nanos / score : score -> score * nanos;
  }

  private static double mean(JsonNode fork, boolean histogram) {
    double sum = 0;
    double count = 0;
    for (JsonNode iteration : fork) {
      for (JsonNode sample : histogram ? iteration : List.of(iteration)) {
        double weight = histogram ? number(sample.path(1)) : 1;
        sum += weight * number(histogram ? sample.path(0) : sample);
        count += weight;
      }
    }
    return sum / count;
  }

  /**
   * JMH 1.37 dropped a middle dot from the front of the name, which other encodings had mangled.
   */
  private static @Nullable Double allocation(JsonNode secondary) {
    return secondary.properties().stream()
        .filter(metric -> metric.getKey().endsWith("gc.alloc.rate.norm"))
        .map(metric -> number(metric.getValue().path("score")))
        .filter(bytes -> bytes >= 0 && bytes < 1e100)
        .findFirst()
        .orElse(null);
  }

  /** JMH writes "NaN" and "+INF" as strings. */
  private static double number(JsonNode value) {
    return value.isNumber() ? value.doubleValue() : Double.NaN;
  }
}
