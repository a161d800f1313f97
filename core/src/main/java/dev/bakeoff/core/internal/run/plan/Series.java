package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What cases have in common when they differ only in size.
 *
 * @param mode JMH's name for what was measured
 * @param params JMH's parameters apart from the size, and the number of threads
 */
public record Series(
    String problem,
    @Nullable String workload,
    String mode,
    Metric metric,
    Map<String, String> params) {
  /** The param that holds the number of threads, where it is not one. */
  public static final String THREADS = "jmh.threads";

  public Series(
      String problem,
      @Nullable String workload,
      String mode,
      @Nullable Metric metric,
      Map<String, String> params) {
    this.problem = requireNonNull(problem, "problem");
    this.workload = workload;
    this.mode = requireNonNull(mode, "mode");
    this.metric = requireNonNullElse(metric, Metric.MEAN);
    this.params = requireNonNull(params, "params");
  }

  /** Whether calls are timed one by one. Jackson would save a method named "is..." as a field. */
  public boolean singleShot() {
    return mode.equals("ss");
  }

  public int threads() {
    String threads = params.getOrDefault(THREADS, "1");
    return threads.matches("[1-9]\\d{0,5}") ? Integer.parseInt(threads) : 1;
  }

  public Series withThreads(int threads) {
    Map<String, String> others = new LinkedHashMap<>(params);
    others.remove(THREADS);
    var single = new Series(problem, workload, mode, metric, others);
    return threads == 1 ? single : single.withParam(THREADS, Integer.toString(threads));
  }

  public Series withParam(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(params);
    more.put(name, value);
    return new Series(problem, workload, mode, metric, more);
  }

  /** "knights, sparse", with the rest where it says something. */
  public String title() {
    return title(null);
  }

  /** A report shows times in every mode, so it says where they come from. */
  public String title(@Nullable Long size) {
    String source =
        switch (mode) {
          case "thrpt" -> "from throughput";
          case "sample" -> "sampled";
          case "ss" -> "single shot";
          default -> mode;
        };
    return name(size, " (" + source + ")");
  }

  String name(@Nullable Long size, String modeInWords) {
    var name = new StringJoiner(", ").add(problem);
    if (workload != null) {
      name.add(workload);
    }
    params.forEach(
        (param, value) ->
            name.add(param.equals(THREADS) ? value + " threads" : param + "=" + value));
    if (metric != Metric.MEAN) {
      name.add(metric.toString());
    }
    return name
        + (metric == Metric.MEAN && !mode.equals("avgt") ? modeInWords : "")
        + (size == null ? "" : ", size " + Words.count(size));
  }
}
