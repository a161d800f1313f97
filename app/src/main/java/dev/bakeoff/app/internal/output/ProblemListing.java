package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline.WorkloadName;
import dev.bakeoff.core.internal.problem.StrategyInfo;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints problems with their strategies and workloads. */
public final class ProblemListing {
  private ProblemListing() {}

  public static String render(List<ProblemOutline> problems, Format format) {
    return switch (format) {
      case JSON -> Json.pretty(Map.of("problems", problems)) + "\n";
      case CSV -> csv(problems);
      case TEXT, MARKDOWN -> document(problems, new PlainPage(format == Format.MARKDOWN));
    };
  }

  private static String csv(List<ProblemOutline> problems) {
    var csv = new CsvBuilder("problem", "strategy", "cost", "summary");
    for (ProblemOutline problem : problems) {
      problem
          .strategies()
          .forEach(s -> csv.add(problem.name(), s.name(), s.cost(), description(problem, s)));
    }
    return csv.toString();
  }

  private static String document(List<ProblemOutline> problems, Page page) {
    for (ProblemOutline problem : problems) {
      page.heading(problem.name());
      var table = new Table("strategy", "claimed cost", "idea");
      for (StrategyInfo s : problem.strategies()) {
        table.add(s.name(), requireNonNullElse(s.cost(), ""), description(problem, s));
      }
      page.table(table);
      page.paragraph(inputs(problem));
    }
    return page.toString();
  }

  public static String renderSuite(List<BenchmarkInfo> benchmarks, Format format) {
    record Listed(String name, String mode, int threads, Map<String, List<String>> params) {}
    List<Listed> listed =
        benchmarks.stream()
            .map(b -> new Listed(b.name(), b.mode(), b.threads(), b.params()))
            .toList();
    var csv = new CsvBuilder("benchmark", "mode", "threads", "params");
    var table = new Table("benchmark", "mode", ">threads", "params");
    for (BenchmarkInfo b : benchmarks) {
      String params =
          b.params().entrySet().stream()
              .map(p -> p.getKey() + "=" + String.join(",", p.getValue()))
              .collect(Collectors.joining(" "));
      csv.add(b.name(), b.mode(), b.threads(), params);
      table.add(b.name(), b.mode(), Words.count(b.threads()), params);
    }
    var page = new PlainPage(format == Format.MARKDOWN);
    page.table(table);
    return switch (format) {
      case JSON -> Json.pretty(Map.of("benchmarks", listed)) + "\n";
      case CSV -> csv.toString();
      case TEXT, MARKDOWN -> page.toString();
    };
  }

  private static String description(ProblemOutline problem, StrategyInfo strategy) {
    return Stream.of(
            strategy.summary(),
            strategy.name().equals(problem.reference()) ? "reference" : null,
            strategy.prepared() ? "prepared" : strategy.stateful() ? "stateful" : null,
            strategy.optIn() ? "runs only when named" : null)
        .filter(Objects::nonNull)
        .collect(Collectors.joining("; "));
  }

  private static String inputs(ProblemOutline problem) {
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
