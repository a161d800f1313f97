package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.ResultOptions;
import dev.bakeoff.app.internal.options.VerboseOption;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.html.HtmlReport;
import dev.bakeoff.core.internal.run.Run;
import java.nio.file.Files;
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
    name = "report",
    description = "Analyse saved runs or JMH result files; several are merged.")
final class ReportCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "RESULT",
      description = "A run's folder, its results.json, or a JMH result file or log.")
  List<Path> results = new ArrayList<>();

  @Option(names = "--out", paramLabel = "DIR", description = "Write report.html here.")
  @Nullable Path out;

  @Mixin ResultOptions options;
  @Mixin FormatOption output;
  @Mixin VerboseOption length;

  @Override
  public Integer call() {
    ResultFolder folder = out == null ? null : new ResultFolder(out);
    Run run = options.merge(results);
    CommandResult result = CommandResult.ofSaved(run);
    Report report = result.report();
    ReportPrinter.print(
        report,
        run.environment(),
        output.format,
        length.verbose,
        spec.commandLine().getOut(),
        spec.commandLine().getErr());
    if (folder != null) {
      // Samples that are there already may be the only copy.
      if (!Files.exists(folder.path().resolve(ResultFolder.RESULTS))) {
        folder.write(ResultFolder.RESULTS, Json.compact(run));
      }
      folder.write(ResultFolder.REPORT, HtmlReport.of(report, run));
      spec.commandLine().getErr().println("Wrote " + folder.path().resolve(ResultFolder.REPORT));
    }
    return ExitCode.of(result.conclusion(), spec.commandLine().getErr());
  }
}
