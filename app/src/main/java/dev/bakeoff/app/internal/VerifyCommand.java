package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.CostOptions;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.OldBuildOptions;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "verify", description = "Check that the strategies agree with the reference.")
final class VerifyCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PROBLEM",
      description =
          "Methods, as for compare. Or a problem: a built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = new ArrayList<>();

  @Mixin ProblemOptions options;
  @Mixin CostOptions cost;
  @Mixin OldBuildOptions oldBuild;
  @Mixin FormatOption output;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    if (oldBuild.isGiven()) {
      oldBuild.requireBothBuilds(problems, options.classPath);
    }
    CommandResult result;
    try (var progress = new ProgressBar(err)) {
      Bakeoff bakeoff = options.bakeoff(problems, ProblemOptions.host(progress));
      cost.applyTo(bakeoff);
      oldBuild.applyTo(bakeoff);
      result = bakeoff.verify().result();
    }
    ReportPrinter.print(
        result.report(), null, output.format, false, spec.commandLine().getOut(), err);
    return ExitCode.of(result.conclusion(), err);
  }
}
