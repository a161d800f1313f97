package dev.bakeoff.app.internal;

import dev.bakeoff.core.internal.analysis.Change;
import dev.bakeoff.core.internal.analysis.Report;
import java.io.PrintWriter;
import java.util.Set;
import java.util.stream.Collectors;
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
    Set<Change.Kind> kinds =
        report.changes().stream().map(Change::verdict).collect(Collectors.toSet());
    kinds.removeAll(Set.of(Change.Kind.ADDED, Change.Kind.REMOVED));
    if (kinds.isEmpty() && report.rejected().isEmpty()) {
      err.println(
          "bakeoff: nothing was compared: old and new have no strategy, workload and size in common");
      return Exit.BAD_INPUT;
    }
    boolean fails =
        (isSet() && kinds.contains(Change.Kind.REGRESSED))
            || (failUnresolved && kinds.contains(Change.Kind.UNRESOLVED));
    return fails ? Exit.NO : Exit.of(report);
  }
}
