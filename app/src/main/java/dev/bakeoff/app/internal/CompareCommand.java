package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.HtmlReport;
import dev.bakeoff.app.internal.output.Reports;
import dev.bakeoff.benchmarks.internal.files.ResultFolder;
import dev.bakeoff.benchmarks.internal.race.RaceOptions;
import dev.bakeoff.benchmarks.internal.race.Replay;
import dev.bakeoff.benchmarks.internal.race.Session;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.samples.Run;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "compare", description = "Verify, race, and say which strategy to ship.")
final class CompareCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PROBLEM",
      description = "A built-in name, a .java file, or a name found on --class-path.")
  List<String> problems = new ArrayList<>();

  @Mixin ProblemOptions options;

  @Option(
      names = "--budget",
      paramLabel = "90s",
      description = "Time for the whole race. Default: 8s for each strategy and size.")
  @Nullable Duration budget;

  @Option(
      names = "--margin",
      paramLabel = "5%",
      converter = Quantities.Percentage.class,
      description = "Differences this small are ties.")
  double margin = Run.DEFAULT_MARGIN;

  @Option(
      names = "--prof",
      paramLabel = "NAME",
      description = "Run this JMH profiler (gc, stack, perfasm...) in an extra fork.")
  List<String> profilers = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to save. Default: a new folder under bakeoff-results.")
  @Nullable Path out;

  @Option(
      names = "--against",
      paramLabel = "OLD_CP",
      description =
          "Also race with this class path in place of --class-path, and report the changes.")
  @Nullable String against;

  @Mixin GateOptions gate;
  @Mixin FormatOption output;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    if (against == null ? gate.isSet() : options.classPath.isEmpty()) {
      throw new BadInputException("a gate needs both --class-path NEW_CP and --against OLD_CP");
    }
    var folder = new ResultFolder(out == null ? newFolder() : out);
    String command = Replay.command(spec.root().commandLine().getParseResult().expandedArgs());
    Run run;
    try (var progress = new ProgressBar(err);
        var session = new Session(options.request(problems, against), progress)) {
      run =
          session.compare(
              new RaceOptions(budget, margin, gate.failAbove, profilers, command),
              sofar -> {
                folder.save(sofar);
                progress.ifStopped(
                    "Stopped. To see what was measured: "
                        + Replay.command(List.of("report", folder.path().toString())));
              });
    }
    Report report = Report.of(run);
    try {
      Reports.print(report, run, output.format, spec.commandLine().getOut(), err);
    } finally {
      // A closed standard output must not cost the report of a long race.
      folder.write(ResultFolder.REPORT, HtmlReport.of(report, run));
    }
    err.println("Report: " + folder.path().resolve(ResultFolder.REPORT));
    return against == null ? Exit.of(report) : gate.exit(report, err);
  }

  /** The process id keeps two runs that start in the same second apart. */
  private static Path newFolder() {
    String time =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
    return Path.of("bakeoff-results", time + "-" + ProcessHandle.current().pid());
  }
}
