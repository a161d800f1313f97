package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.Reports;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.report.Conclusions;
import dev.bakeoff.benchmarks.internal.report.Report;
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
      description = "A built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = new ArrayList<>();

  @Mixin ProblemOptions options;
  @Mixin FormatOption output;

  @Override
  public Integer call() {
    Report report;
    try (var progress = new ProgressBar(spec.commandLine().getErr());
        var engine = new Engine(options.request(problems), progress)) {
      report = Report.of(engine.verify());
    }
    Reports.print(
        report, null, output.format, spec.commandLine().getOut(), spec.commandLine().getErr());
    return Exit.of(Conclusions.ofCheck(report), spec.commandLine().getErr());
  }
}
