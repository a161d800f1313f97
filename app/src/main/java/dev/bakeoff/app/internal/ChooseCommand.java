package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.options.Converters;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.ResultOptions;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.Recommendation;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.text.Names;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "choose", description = "Recommend one strategy from saved results.")
final class ChooseCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "RESULT",
      description = "A run's folder, its results.json, or a JMH JSON file.")
  Path result = Path.of("");

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Default: the largest that was measured.")
  @Nullable Long size;

  @Option(names = "--workload", paramLabel = "W", description = "Default: the first.")
  @Nullable String workload;

  @Option(names = "--threads", paramLabel = "N", description = "Where the results hold several.")
  @Nullable Integer threads;

  @Option(names = "--metric", paramLabel = "NAME", description = "Where the results hold several.")
  @Nullable String metric;

  @Option(
      names = "--max-memory",
      paramLabel = "BYTES",
      converter = Converters.Bytes.class,
      description = "The most that a call may allocate and retain, such as 4096 or 2MB.")
  @Nullable Long maxMemory;

  @Option(names = "--problem", paramLabel = "NAME", description = "Where the results hold several.")
  @Nullable String problem;

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "In a JMH file, a param's value, or mode=MODE. Repeatable.")
  Map<String, String> params = new LinkedHashMap<>();

  @Mixin ResultOptions options;
  @Mixin FormatOption.Plain output;

  @Override
  public Integer call() {
    if (size != null && size < 0) {
      throw new BadInputException("--size cannot be negative");
    }
    Run run = options.merge(List.of(result));
    Recommendation recommendation = Recommendation.of(series(run), size, maxMemory);
    spec.commandLine()
        .getOut()
        .print(output.isJson() ? Json.pretty(recommendation) + "\n" : recommendation.text());
    return recommendation.strategy() == null ? ExitCode.NO : ExitCode.FINE;
  }

  private List<CaseEvidence> series(Run run) {
    List<CaseEvidence> measured =
        run.admissible().stream().filter(e -> !e.measured().isEmpty()).toList();
    if (measured.stream().anyMatch(e -> !e.raceCase().holdsRivals())) {
      throw new BadInputException(
          result
              + " holds two builds of each benchmark, and no rivals; race them without --against");
    }
    List<Series> all = measured.stream().map(e -> e.raceCase().series()).distinct().toList();
    if (all.isEmpty()) {
      throw new BadInputException(result + " holds no measurements");
    }
    all = narrow(all, "problem", problem, Series::problem);
    all =
        narrow(
            all,
            "number of threads",
            threads == null ? null : threads.toString(),
            s -> Integer.toString(s.threads()));
    all = narrow(all, "metric", metric, s -> s.metric().toString());
    for (var param : params.entrySet()) {
      String name = param.getKey();
      all = narrow(all, name, param.getValue(), s -> param(s, name));
    }
    boolean oneProblem = all.stream().map(Series::problem).distinct().count() == 1;
    all =
        narrow(
            all,
            "workload",
            workload == null && oneProblem ? all.get(0).workload() : workload,
            Series::workload);
    if (all.size() > 1) {
      throw new BadInputException(
          "say which of these is meant, with --problem, --threads, --metric or --param:\n  "
              + all.stream().limit(20).map(Series::title).collect(Collectors.joining("\n  ")));
    }
    Series chosen = all.get(0);
    return measured.stream().filter(e -> e.raceCase().series().equals(chosen)).toList();
  }

  /** JMH's own settings are params only where they are not 1. */
  private static @Nullable String param(Series series, String name) {
    return name.equals("mode")
        ? series.mode()
        : series.params().getOrDefault(name, name.startsWith("jmh.") ? "1" : null);
  }

  private static List<Series> narrow(
      List<Series> all,
      String kind,
      @Nullable String wanted,
      Function<Series, @Nullable String> value) {
    if (wanted == null) {
      return all;
    }
    List<String> known = all.stream().map(value).filter(Objects::nonNull).distinct().toList();
    Names.find(kind, wanted, known, Function.identity());
    return all.stream().filter(series -> wanted.equals(value.apply(series))).toList();
  }
}
