package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose among JMH benchmarks. */
public final class SuiteOptions {
  @Option(
      names = "--include",
      paramLabel = "REGEX",
      description = "Only the JMH benchmarks whose names hold a match. Repeatable.")
  String[] includes = {};

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description = "None whose names hold a match. Repeatable.")
  String[] excludes = {};

  @Option(
      names = "--param",
      paramLabel = "NAME=V,...",
      description = "The values of a JMH @Param. Repeatable.")
  List<String> params = new ArrayList<>();

  @Mixin GroupingOptions grouping;

  public void applyTo(Bakeoff bakeoff) {
    bakeoff.include(includes).exclude(excludes);
    Quantities.params(params)
        .forEach((name, values) -> bakeoff.param(name, values.toArray(String[]::new)));
    Optional.ofNullable(grouping.by).ifPresent(bakeoff::by);
    Optional.ofNullable(grouping.sizeParam).ifPresent(bakeoff::sizeParam);
  }
}
