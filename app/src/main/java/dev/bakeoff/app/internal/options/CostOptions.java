package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that hold counted steps to a limit. */
public final class CostOptions {
  @Option(
      names = "--max-cost",
      paramLabel = "'n log n'",
      description = "Reject a strategy whose counted steps grow faster than this.")
  @Nullable String maxCost;

  @Option(
      names = "--worst",
      description =
          "Also search for inputs on which the steps grow faster than on the workload's own. It takes up to half a minute for each strategy.")
  boolean worst;

  public void applyTo(Bakeoff bakeoff) {
    if (maxCost != null) {
      bakeoff.maxCost(maxCost);
    }
    if (worst) {
      bakeoff.worst();
    }
  }
}
