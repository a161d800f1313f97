package dev.bakeoff.benchmarks.internal.grouping;

import dev.bakeoff.core.internal.run.plan.Series;
import java.util.Map;
import java.util.TreeMap;

/**
 * What sets one JMH benchmark apart from all others, in a suite or in a result file.
 *
 * @param type its class
 * @param params with those of JMH's own settings that change the work, named "jmh.threads" and so
 *     on
 */
public record BenchmarkKey(String type, String method, String mode, Map<String, String> params) {

  /**
   * As JMH reports it.
   *
   * @param name the class and the method, with a dot between them
   */
  public static BenchmarkKey of(
      String name, String mode, Map<String, String> params, int threads, int batchSize) {
    Map<String, String> all = new TreeMap<>(params);
    if (threads != 1) {
      all.put(Series.THREADS, Integer.toString(threads));
    }
    if (batchSize != 1) {
      all.put("jmh.measurementBatchSize", Integer.toString(batchSize));
    }
    int dot = name.lastIndexOf('.');
    return new BenchmarkKey(
        dot < 0 ? "benchmarks" : name.substring(0, dot), name.substring(dot + 1), mode, all);
  }

  public String simpleType() {
    return type.substring(type.lastIndexOf('.') + 1);
  }
}
