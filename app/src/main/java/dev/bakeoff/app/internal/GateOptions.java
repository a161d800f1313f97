package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.results.Change;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a comparison of old and new into a gate. */
final class GateOptions {
  @Option(
      names = "--fail-above",
      paramLabel = "5%",
      converter = Quantities.Percentage.class,
      description = "Exit 1 for a slowdown that is shown to exceed this.")
  @Nullable Double failAbove;

  @Option(
      names = "--fail-unresolved",
      description = "Exit 1 also where such a slowdown cannot be excluded.")
  boolean failUnresolved;

  boolean isSet() {
    return failAbove != null || failUnresolved;
  }

  int exit(Report report, PrintWriter err) {
    if (report.comparesNothing()) {
      err.println(
          "bakeoff: nothing was compared: old and new have no strategy, workload and size in common");
      return Exit.BAD_INPUT;
    }
    boolean fails =
        (isSet() && report.has(Change.Kind.REGRESSED))
            || (failUnresolved && report.has(Change.Kind.UNRESOLVED));
    return fails ? Exit.NO : Exit.of(report);
  }
}
