package dev.bakeoff.app.internal;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.output.StepPlayerPage;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "explain",
    description = "Write a player that steps through strategies, line by line.")
final class ExplainCommand implements Callable<Integer> {
  /** Large enough for a loop to show itself, and small enough to follow. */
  private static final int DEFAULT_SIZE = 6;

  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PROBLEM",
      description =
          "Methods, as for compare. Or a problem: a built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = List.of();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The HTML file to write.")
  Path out = Path.of("");

  @Option(
      names = "--record",
      paramLabel = "N",
      description = "Which input of the file or workload. Default: 1.")
  int record = 1;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "For each strategy. Default: 5000.")
  int maxSteps = StepRecording.MAX_STEPS;

  @Mixin ProblemOptions options;

  @Override
  public Integer call() {
    if (record < 1 || maxSteps < 1 || maxSteps > 100_000) {
      throw new BadInputException("--record starts at 1, and --max-steps is from 1 to 100,000");
    }
    if (Files.isDirectory(out) || out.toString().endsWith(".java")) {
      throw new BadInputException("--out " + out + " must name an HTML file");
    }
    var folder = new ResultFolder(out.toAbsolutePath().resolveSibling(""));
    List<StepRecording> recordings;
    try (var progress = new ProgressBar(spec.commandLine().getErr());
        var engine = options.bakeoff(problems, ProblemOptions.host(progress)).engine()) {
      recordings = engine.record(DEFAULT_SIZE, record, maxSteps);
    }
    folder.write(out.getFileName().toString(), StepPlayerPage.of(recordings));
    for (StepRecording r : recordings) {
      spec.commandLine()
          .getOut()
          .printf(
              "%s: %s, answer %s.%s%n",
              r.strategy(),
              (r.cut() == null ? "" : "more than ") + Words.count(r.steps().size(), "step"),
              requireNonNullElse(r.answer(), "unknown"),
              r.cut() != null
                  ? " " + r.cut()
                  : r.steps().isEmpty()
                      ? " Its source was not found; add its folder to --class-path."
                      : "");
    }
    spec.commandLine().getOut().println("Wrote " + out);
    return ExitCode.FINE;
  }
}
