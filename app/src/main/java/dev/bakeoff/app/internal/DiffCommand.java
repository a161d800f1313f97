package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.GateOptions;
import dev.bakeoff.app.internal.options.ResultOptions;
import dev.bakeoff.app.internal.options.VerboseOption;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.internal.run.Run;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Say what got slower or faster between two saved results.")
final class DiffCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A run's folder, its results.json, or a JMH result file.")
  Path oldPath = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The same.")
  Path newPath = Path.of("");

  @Mixin GateOptions gate;
  @Mixin ResultOptions options;
  @Mixin FormatOption output;
  @Mixin VerboseOption length;

  @Override
  public Integer call() {
    List<Run> both = options.readEach(List.of(oldPath, newPath));
    Run now = both.get(1);
    Report report =
        Report.diff(both.get(0), now, gate.failAbove, gate.failAboveAlloc, gate.failUnresolved);
    PrintWriter err = spec.commandLine().getErr();
    ReportPrinter.print(
        report, now.environment(), output.format, length.verbose, spec.commandLine().getOut(), err);
    return ExitCode.of(report.question().conclude(report.outcome()), err);
  }
}
