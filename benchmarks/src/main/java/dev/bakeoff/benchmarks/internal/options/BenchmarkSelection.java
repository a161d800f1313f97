package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import java.util.List;
import java.util.Map;

/**
 * Which JMH benchmarks are taken, and which of them are rivals.
 *
 * @param includes patterns, as are the excludes
 * @param params in place of the values that the benchmarks declare
 */
public record BenchmarkSelection(
    List<String> includes,
    List<String> excludes,
    Map<String, List<String>> params,
    BenchmarkGrouping.Options grouping) {
  boolean isDefault() {
    return includes.isEmpty()
        && excludes.isEmpty()
        && params.isEmpty()
        && grouping.equals(BenchmarkGrouping.Options.NONE);
  }
}
