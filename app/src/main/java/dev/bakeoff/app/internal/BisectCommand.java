package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.GateOptions;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.options.SuiteOptions;
import dev.bakeoff.app.internal.options.TimingOptions;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.engine.Bisector;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bisect",
    description = "Find the commit, or the version of a library, that made it slower.")
final class BisectCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "PROBLEM", description = "As for compare.")
  String problem = "";

  @Option(
      names = "--good",
      required = true,
      paramLabel = "REF",
      description = "A git revision that is fast. With a --dep GROUP:ARTIFACT, a version of that.")
  String good = "";

  @Option(
      names = "--bad",
      required = true,
      paramLabel = "REF",
      description = "A later one that is slow.")
  String bad = "";

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description = "Builds a revision. Default: Maven or Gradle, whichever it has.")
  @Nullable String build;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Save each race in a folder of this one.")
  @Nullable Path out;

  @Mixin GateOptions gate;
  @Mixin TimingOptions timing;
  @Mixin ProblemOptions options;
  @Mixin SuiteOptions suite;
  @Mixin FormatOption.Plain output;

  @Override
  public Integer call() {
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::new);
    Bisector.Found found;
    try (var progress = new ProgressBar(spec.commandLine().getErr())) {
      Bakeoff bakeoff = options.bakeoff(List.of(problem), ProblemOptions.host(progress));
      gate.applyTo(bakeoff);
      timing.applyTo(bakeoff);
      suite.applyTo(bakeoff);
      try (Engine engine = bakeoff.engine()) {
        found =
            engine.bisect(
                good,
                bad,
                build,
                (name, run) ->
                    folder.ifPresent(all -> new ResultFolder(all.path().resolve(name)).save(run)));
      }
    }
    (output.isJson() ? spec.commandLine().getErr() : spec.commandLine().getOut())
        .print(found.text());
    if (output.isJson()) {
      spec.commandLine().getOut().println(Json.pretty(found.bisection()));
    }
    return found.bisection().first() == null ? ExitCode.NO : ExitCode.FINE;
  }
}
