package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.options.Request;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose among JMH benchmarks. */
final class SuiteOptions {
  @Option(
      names = "--include",
      paramLabel = "REGEX",
      description = "Only the JMH benchmarks whose names hold a match. Repeatable.")
  List<String> includes = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description = "None whose names hold a match. Repeatable.")
  List<String> excludes = new ArrayList<>();

  @Option(
      names = "--param",
      paramLabel = "NAME=V,...",
      description = "The values of a JMH @Param. Repeatable.")
  List<String> params = new ArrayList<>();

  @Mixin GroupingOptions grouping;

  void fillIn(Request request) {
    request.includes = includes;
    request.excludes = excludes;
    request.params = Quantities.params(params);
    request.grouping = grouping.options();
  }
}
