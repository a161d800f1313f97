package dev.bakeoff.benchmarks.internal.io.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads what JMH writes with {@code -rf json}. */
public final class JmhJsonReader {
  private JmhJsonReader() {}

  public static List<JmhResult> read(JsonNode json) {
    List<JmhResult> results = new ArrayList<>();
    for (JsonNode entry : json) {
      try {
        results.add(result(entry));
      } catch (BadInputException e) {
        throw new BadInputException("result " + (results.size() + 1) + ": " + e.getMessage());
      }
    }
    return results;
  }

  private static JmhResult result(JsonNode json) {
    JsonNode metric = json.path("primaryMetric");
    if (!json.path("benchmark").isTextual()
        || !json.path("mode").isTextual()
        || !metric.has("score")) {
      throw new BadInputException(
          "it lacks \"benchmark\", \"mode\" or \"primaryMetric\", so it is not a JMH result");
    }
    Map<String, String> params = new TreeMap<>();
    json.path("params").properties().forEach(p -> params.put(p.getKey(), p.getValue().asText()));
    int threads = json.path("threads").asInt(1);
    var identity =
        BenchmarkKey.of(
            json.get("benchmark").asText(),
            json.get("mode").asText(),
            params,
            threads,
            json.path("measurementBatchSize").asInt(1));
    DoubleUnaryOperator toNanos = JmhResult.toNanos(metric.path("scoreUnit").asText(), threads);
    Double allocated = allocation(json.path("secondaryMetrics"));
    double score = number(metric.get("score"));
    boolean histogram = metric.has("rawDataHistogram");
    List<ForkTiming> forks = new ArrayList<>();
    double spread = 1;
    for (JsonNode fork : metric.path(histogram ? "rawDataHistogram" : "rawData")) {
      double nanos = toNanos.applyAsDouble(mean(fork, histogram));
      if (JmhResult.isTime(nanos)) {
        forks.add(ForkTiming.of(nanos, allocated));
        for (JsonNode iteration : fork) {
          double ratio = mean(List.of(iteration), histogram) / score;
          spread = ratio > 0 ? Math.max(spread, Math.max(ratio, 1 / ratio)) : spread;
        }
      }
    }
    if (forks.isEmpty()) {
      spread = 1 + number(metric.path("scoreError")) / score;
    }
    List<String> roles =
        json.path("secondaryMetrics").properties().stream()
            .flatMap(
                one ->
                    JmhResult.role(
                        one.getKey(),
                        number(one.getValue().path("score")),
                        one.getValue().path("scoreUnit").asText(),
                        metric.path("scoreUnit").asText())
                        .stream())
            .toList();
    return JmhResult.of(
            identity, variant(json), toNanos.applyAsDouble(score), spread, forks, allocated)
        .with(roles, json.path("forks").asInt(1) != 0);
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

  private static double mean(Iterable<JsonNode> iterations, boolean histogram) {
    double sum = 0;
    double count = 0;
    for (JsonNode iteration : iterations) {
      for (JsonNode sample : histogram ? iteration : List.of(iteration)) {
        double weight = histogram ? number(sample.path(1)) : 1;
        sum += weight * number(histogram ? sample.path(0) : sample);
        count += weight;
      }
    }
    return sum / count;
  }

  private static @Nullable Double allocation(JsonNode secondary) {
    return secondary.properties().stream()
        .filter(
            metric ->
                JmhResult.isAllocation(metric.getKey(), number(metric.getValue().path("score"))))
        .map(metric -> number(metric.getValue().path("score")))
        .findFirst()
        .orElse(null);
  }

  /** JMH writes "NaN" and "+INF" as strings. */
  private static double number(JsonNode value) {
    return value.isNumber() ? value.doubleValue() : Double.NaN;
  }
}
