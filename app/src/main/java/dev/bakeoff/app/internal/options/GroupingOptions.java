package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which JMH benchmarks are rivals. */
final class GroupingOptions {
  @Option(
      names = "--by",
      paramLabel = "PARAM|class",
      description =
          "For JMH benchmarks: this param's values compete, or the classes, and not the methods.")
  @Nullable String by;

  @Option(
      names = "--size-param",
      paramLabel = "PARAM",
      description =
          "For JMH benchmarks: the param that is the size. Default: the only numeric one that varies.")
  @Nullable String sizeParam;

  BenchmarkGrouping.Options options() {
    return new BenchmarkGrouping.Options(by, sizeParam);
  }
}
