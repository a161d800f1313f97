package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.Reports;
import dev.bakeoff.benchmarks.internal.files.Json;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Names;
import dev.bakeoff.core.internal.analysis.Choice;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Run;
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

  @Option(
      names = "--max-memory",
      paramLabel = "BYTES",
      converter = Quantities.Bytes.class,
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
    Run run = options.read(List.of(result));
    Choice choice = Choice.of(series(run), size, maxMemory, run.margin());
    spec.commandLine()
        .getOut()
        .print(output.isJson() ? Json.pretty(choice) + "\n" : Reports.text(choice));
    return choice.strategy() == null ? Exit.NO : Exit.FINE;
  }

  private List<Heat> series(Run run) {
    List<Heat> heats = run.heats().stream().filter(heat -> heat.rounds() > 0).toList();
    if (heats.isEmpty()) {
      throw new BadInputException(result + " holds no measurements");
    }
    heats = narrow(heats, "problem", problem, Heat::problem);
    for (var param : params.entrySet()) {
      String name = param.getKey();
      heats =
          narrow(
              heats,
              name,
              param.getValue(),
              heat -> name.equals("mode") ? heat.mode() : heat.params().get(name));
    }
    if (heats.stream().map(Heat::problem).distinct().count() == 1) {
      heats =
          narrow(
              heats,
              "workload",
              workload != null ? workload : heats.get(0).workload(),
              Heat::workload);
    } else {
      heats = narrow(heats, "workload", workload, Heat::workload);
    }
    List<String> titles = heats.stream().map(heat -> heat.series().title()).distinct().toList();
    if (titles.size() > 1) {
      throw new BadInputException(
          "say which of these is meant, with --problem or --param:\n  "
              + titles.stream().limit(20).collect(Collectors.joining("\n  ")));
    }
    return heats;
  }

  private static List<Heat> narrow(
      List<Heat> heats,
      String kind,
      @Nullable String wanted,
      Function<Heat, @Nullable String> value) {
    if (wanted == null) {
      return heats;
    }
    List<String> known = heats.stream().map(value).filter(Objects::nonNull).distinct().toList();
    Names.find(kind, wanted, known, Function.identity());
    return heats.stream().filter(heat -> wanted.equals(value.apply(heat))).toList();
  }
}
