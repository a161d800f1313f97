package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.Reports;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.load.ProblemLoader;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.options.Host;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.report.Result;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.Metric;
import dev.bakeoff.core.internal.run.VerdictRules;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
      description =
          "A built-in name, a .java file, or a name found on --class-path; or JMH benchmarks: a jar, a folder, a .java file or a class.")
  List<String> problems = new ArrayList<>();

  @Mixin ProblemOptions options;
  @Mixin SuiteOptions suite;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description =
          "Race only this job's share of the cases, for I from 1 to N. report merges the shares.")
  @Nullable String shard;

  @Option(
      names = "--budget",
      paramLabel = "90s",
      description =
          "Time for the whole race. Default: 2.5s for each strategy and size (14s in a gate), 25s at least, and twice that for a single close call.")
  @Nullable Duration budget;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "What to rank: mean, p99, p99.9, or first-call in a fresh JVM. Default: mean.")
  String metric = Metric.MEAN.toString();

  @Option(
      names = "--min-fork",
      paramLabel = "2s",
      description =
          "Measure each fork for at least this long, to meet work that is done only once in very many calls.")
  Duration minFork = Duration.ZERO;

  @Option(
      names = "--margin",
      paramLabel = "5%",
      converter = Converters.Percentage.class,
      description = "Differences this small are ties.")
  double margin = VerdictRules.DEFAULT_MARGIN;

  @Option(
      names = "--why",
      description =
          "Also show which lines take the time, and what they allocate. It adds some seconds for each strategy and size.")
  boolean why;

  @Option(
      names = "--prof",
      paramLabel = "NAME",
      description = "Run this JMH profiler (gc, stack, perfasm...) in an extra fork.")
  String[] profilers = {};

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to save. Default: a new folder under bakeoff-results.")
  @Nullable Path out;

  @Option(
      names = "--against",
      paramLabel = "OLD_CP",
      description =
          "Also race with this class path in place of --class-path, or of a jar of JMH benchmarks, and report the changes.")
  List<String> against = new ArrayList<>();

  @Option(
      names = "--against-ref",
      paramLabel = "REF",
      description =
          "The same, with this git revision as the old build. It is built in a temporary copy, and --class-path and the jar are looked up there.")
  @Nullable String againstRef;

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description = "Builds that revision. Default: Maven or Gradle, whichever it has.")
  @Nullable String build;

  @Mixin GateOptions gate;
  @Mixin FormatOption output;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    boolean isBuild = problems.stream().anyMatch(ProblemLoader::isBuild);
    boolean gates = !against.isEmpty() || againstRef != null;
    if (!gates ? gate.isGiven() : options.classPath.isEmpty() && !isBuild) {
      throw new BadInputException(
          isBuild
              ? "a gate needs --against, with the old jar or folder, or --against-ref"
              : againstRef != null
                  ? "--against-ref needs --class-path, with the classes that the build makes"
                  : "a gate needs both --class-path NEW_CP and --against OLD_CP, or --against-ref");
    }
    var folder = new ResultFolder(out == null ? newFolder() : out);
    ResultFolder.prepareToSave();
    String command =
        ReplayCommands.command(spec.root().commandLine().getParseResult().expandedArgs());
    Result result;
    try (var progress = new ProgressBar(err, folder.forUnfinishedRun())) {
      result =
          bakeoff(ProblemOptions.host(progress).savingTo(folder.path(), command))
              .compare()
              .result();
    }
    // Whichever of the two fails, a full disk or a closed pipe, the other keeps the result.
    try {
      folder.save(result.run());
    } finally {
      Reports.print(
          result.report(),
          result.run().environment(),
          output.format,
          spec.commandLine().getOut(),
          err);
    }
    err.println("Report: " + folder.path().resolve(ResultFolder.REPORT));
    return Exit.of(result.conclusion(), err);
  }

  private Bakeoff bakeoff(Host host) {
    Bakeoff bakeoff =
        options
            .bakeoff(problems, host)
            .metric(metric)
            .minFork(minFork)
            .margin(margin)
            .profilers(profilers);
    suite.applyTo(bakeoff);
    Optional.ofNullable(shard)
        .map(Quantities::shard)
        .ifPresent(s -> bakeoff.shard(s.index(), s.count()));
    Optional.ofNullable(budget).ifPresent(bakeoff::budget);
    Optional.ofNullable(gate.failAbove).ifPresent(bakeoff::failAbove);
    Optional.ofNullable(againstRef).ifPresent(bakeoff::againstRef);
    Optional.ofNullable(build).ifPresent(bakeoff::build);
    if (!against.isEmpty()) {
      bakeoff.against(String.join(File.pathSeparator, against));
    }
    if (gate.failUnresolved) {
      bakeoff.failUnresolved();
    }
    return why ? bakeoff.why() : bakeoff;
  }

  /** The process id keeps two runs that start in the same second apart. */
  private static Path newFolder() {
    String time =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
    return Path.of("bakeoff-results", time + "-" + ProcessHandle.current().pid());
  }
}
