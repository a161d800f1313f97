package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.child.Outline.WorkloadName;
import dev.bakeoff.benchmarks.internal.files.Json;
import dev.bakeoff.benchmarks.internal.report.PlainPage;
import dev.bakeoff.benchmarks.internal.report.Table;
import dev.bakeoff.core.internal.StrategyInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints problems with their strategies and workloads. */
public final class Catalogue {
  private Catalogue() {}

  public static String render(List<Outline> problems, Format format) {
    if (format == Format.JSON) {
      return Json.pretty(Map.of("problems", problems)) + "\n";
    }
    if (format == Format.CSV) {
      var csv = new Csv("problem", "strategy", "cost", "summary");
      for (Outline problem : problems) {
        problem
            .strategies()
            .forEach(s -> csv.add(problem.name(), s.name(), s.cost(), idea(problem, s)));
      }
      return csv.toString();
    }
    var page = new PlainPage(format == Format.MARKDOWN);
    for (Outline problem : problems) {
      page.heading(problem.name());
      var table = new Table("strategy", "claimed cost", "idea");
      for (StrategyInfo s : problem.strategies()) {
        table.add(s.name(), requireNonNullElse(s.cost(), ""), idea(problem, s));
      }
      page.table(table);
      page.paragraph(inputs(problem));
    }
    return page.toString();
  }

  private static String idea(Outline problem, StrategyInfo strategy) {
    return Stream.of(
            strategy.summary(),
            strategy.name().equals(problem.reference()) ? "reference" : null,
            strategy.prepared() ? "prepared" : null,
            strategy.optIn() ? "runs only when named" : null)
        .filter(Objects::nonNull)
        .collect(Collectors.joining("; "));
  }

  private static String inputs(Outline problem) {
    var text = new StringJoiner(" ");
    List<String> names = problem.workloads().stream().map(WorkloadName::name).toList();
    if (!names.isEmpty()) {
      text.add("Workloads: " + String.join(", ", names) + ".");
    }
    if (problem.workloads().stream().anyMatch(WorkloadName::sized)) {
      text.add(
          "Sizes: "
              + problem.sizes().stream().map(String::valueOf).collect(Collectors.joining(","))
              + ".");
    }
    return (problem.readsFiles() ? text.add("Reads --input files.") : text).toString();
  }
}
