package dev.bakeoff.benchmarks.internal.io.jmh;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.results.Row;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** Writes a run in JMH's own JSON format, for the viewers and trackers that read it. */
public final class JmhExport {
  private JmhExport() {}

  public static ArrayNode of(Run run) {
    ArrayNode results = JsonNodeFactory.instance.arrayNode();
    for (CaseEvidence evidence : run.admissible()) {
      if (!evidence.measured().isEmpty()) {
        var standings = new Standings(evidence);
        for (Row row : standings.rows()) {
          describe(results.addObject(), standings, row);
        }
      }
    }
    return results;
  }

  private static void describe(ObjectNode result, Standings standings, Row row) {
    CaseEvidence evidence = standings.evidence();
    RaceCase raceCase = evidence.raceCase();
    Variant variant = standings.subjectOf(row).variant();
    List<ForkTiming> forks = standings.forksOf(row).stream().map(Sample::requireTiming).toList();
    TurnPace pace = forks.get(0).pace();
    result
        .put("jmhVersion", "1.37")
        // A reader takes what follows the last dot for the method, so an id must not hold one.
        .put("benchmark", raceCase.series().problem() + "." + row.id().replace('.', '_'))
        // Its scores are times, also where the mode was throughput.
        .put("mode", raceCase.series().mode().equals("thrpt") ? "avgt" : raceCase.series().mode())
        .put("threads", raceCase.series().threads())
        .put("forks", forks.size())
        .put("jvm", "java")
        .putPOJO("jvmArgs", requireNonNullElse(variant.jvmArgs(), List.of()))
        .put("vmName", variant.vm())
        .put("jdkVersion", row.jvm())
        .put("vmVersion", row.jvm())
        .put("warmupIterations", forks.get(0).warmup().size())
        .put("warmupTime", "25 ms")
        .put("warmupBatchSize", 1)
        .put("measurementIterations", forks.get(0).measured().size())
        .put("measurementTime", (pace == null ? 25 : pace.turnNanos() / 1_000_000) + " ms")
        .put("measurementBatchSize", 1);
    ObjectNode params = result.putObject("params");
    raceCase.series().params().forEach(params::put);
    params.remove(Series.THREADS);
    if (raceCase.series().metric() != Metric.MEAN) {
      params.put("metric", raceCase.series().metric().toString());
    }
    if (raceCase.series().workload() != null) {
      params.put("workload", raceCase.series().workload());
    }
    if (raceCase.size() != null) {
      params.put("size", raceCase.size().toString());
    }
    List<List<Double>> times =
        forks.stream()
            .map(
                f ->
                    f.percentile() != null
                        ? List.of(f.nanos())
                        : f.measured().stream().map(ForkTiming.Iteration::nanos).toList())
            .toList();
    metric(result.putObject("primaryMetric"), row.nanos(), "ns/op", times);
    ObjectNode secondary = result.putObject("secondaryMetrics");
    if (row.allocatedBytes() != null) {
      List<List<Double>> bytes =
          standings.forksOf(row).stream()
              .map(fork -> Stream.ofNullable(evidence.allocatedBytes(fork)).toList())
              .toList();
      metric(secondary.putObject("gc.alloc.rate.norm"), row.allocatedBytes(), "B/op", bytes);
    }
  }

  /** The error is JMH's own, over all iterations, because that is what this field means. */
  private static void metric(ObjectNode metric, double score, String unit, List<List<Double>> raw) {
    var statistics = new ListStatistics();
    raw.forEach(fork -> fork.forEach(statistics::addValue));
    double error = statistics.getMeanErrorAt(0.999);
    metric.put("score", score).put("scoreError", error);
    metric.putArray("scoreConfidence").add(score - error).add(score + error);
    ObjectNode percentiles = metric.putObject("scorePercentiles");
    for (double p : new double[] {0, 50, 90, 95, 99, 99.9, 99.99, 99.999, 99.9999, 100}) {
      percentiles.put(Double.toString(p), statistics.getPercentile(p));
    }
    metric.put("scoreUnit", unit).putPOJO("rawData", raw);
  }
}
