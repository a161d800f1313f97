package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.Reports;
import dev.bakeoff.benchmarks.internal.files.ResultReader;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.samples.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "report", description = "Analyse saved results again.")
final class ReportCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(arity = "1", paramLabel = "RESULT", description = "A run's folder or results.json.")
  List<Path> results = new ArrayList<>();

  @Mixin FormatOption output;

  @Override
  public Integer call() {
    Run run = ResultReader.read(results.get(0));
    Report report = Report.of(run);
    Reports.print(
        report, run, output.format, spec.commandLine().getOut(), spec.commandLine().getErr());
    return Exit.of(report);
  }
}
