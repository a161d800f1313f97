package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.options.VerboseOption;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "count",
    description = "Verify, then count steps at doubling sizes, and say how they grow.")
final class CountCommand extends CheckCommand {

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also save the counts, and a report with their chart, in this folder.")
  @Nullable Path out;

  @Mixin VerboseOption length;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();

    ResultFolder folder = out == null ? null : new ResultFolder(out);
    CommandResult result = check(true, length.verbose);
    if (folder != null) {
      folder.save(result.run());
      err.println("Report: " + folder.path().resolve(ResultFolder.REPORT));
    }
    return ExitCode.of(result.conclusion(), err);
  }
}
