package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.CheckFormatOption;
import dev.bakeoff.app.internal.options.CostOptions;
import dev.bakeoff.app.internal.options.OldBuildOptions;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code verify} and {@code count} share. */
abstract class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PROBLEM",
      description =
          "Methods, as for compare. Or a problem: a built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = new ArrayList<>();

  @Mixin CostOptions cost;
  @Mixin ProblemOptions options;
  @Mixin OldBuildOptions oldBuild;
  @Mixin CheckFormatOption output;

  /** Runs it, and prints the result. */
  final CommandResult check(boolean counts, boolean verbose) {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    if (oldBuild.isGiven()) {
      oldBuild.requireBothBuilds(problems, options.classPath);
    }
    Engine.Graded graded = null;
    CommandResult result;
    try (var progress = new ProgressBar(err)) {
      Bakeoff bakeoff = options.bakeoff(problems, ProblemOptions.host(progress));
      cost.applyTo(bakeoff);
      oldBuild.applyTo(bakeoff);
      if (output.grades(options)) {
        graded = output.grade(bakeoff, counts);
        result = CommandResult.ofCheck(graded.run());
      } else {
        result = (counts ? bakeoff.count() : bakeoff.verify()).result();
      }
    }
    if (graded != null) {
      output.print(result.report(), graded.grades(), out, err);
    } else if (counts) {
      ReportPrinter.printCounts(result.report(), output.format(), verbose, out, err);
    } else {
      ReportPrinter.print(result.report(), null, output.format(), verbose, out, err);
    }
    return result;
  }
}
