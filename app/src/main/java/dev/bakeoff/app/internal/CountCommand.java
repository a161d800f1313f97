package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.CostOptions;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.OldBuildOptions;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.options.VerboseOption;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "count",
    description = "Verify, then count steps at doubling sizes, and say how they grow.")
final class CountCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PROBLEM",
      description =
          "One method or more, as for compare. Or a problem: a built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = new ArrayList<>();

  @Mixin CostOptions cost;
  @Mixin ProblemOptions options;
  @Mixin OldBuildOptions oldBuild;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also save the counts, and a report with their chart, in this folder.")
  @Nullable Path out;

  @Mixin FormatOption output;
  @Mixin VerboseOption length;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    if (oldBuild.isGiven()) {
      oldBuild.requireBothBuilds(problems, options.classPath);
    }
    ResultFolder folder = out == null ? null : new ResultFolder(out);
    CommandResult result;
    try (var progress = new ProgressBar(err)) {
      Bakeoff bakeoff = options.bakeoff(problems, ProblemOptions.host(progress));
      cost.applyTo(bakeoff);
      oldBuild.applyTo(bakeoff);
      result = bakeoff.count().result();
    }
    ReportPrinter.printCounts(
        result.report(), output.format, length.verbose, spec.commandLine().getOut(), err);
    if (folder != null) {
      folder.save(result.run());
      err.println("Report: " + folder.path().resolve(ResultFolder.REPORT));
    }
    return ExitCode.of(result.conclusion(), err);
  }
}
