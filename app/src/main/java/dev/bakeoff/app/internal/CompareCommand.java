package dev.bakeoff.app.internal;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.GateOptions;
import dev.bakeoff.app.internal.options.OldBuildOptions;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.options.SuiteOptions;
import dev.bakeoff.app.internal.options.TimingOptions;
import dev.bakeoff.app.internal.options.VerboseOption;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.io.ResultReader;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.Checkpoint;
import dev.bakeoff.core.internal.run.Run;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "compare", description = "Verify, race, and say which strategy to ship.")
final class CompareCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..*",
      paramLabel = "PROBLEM",
      description =
          "Methods, as Text.java::join, com.acme.Text::join or a file with one public method; the first is the reference. Or a problem: a built-in name, a .java file, or a name found on --class-path. Or JMH benchmarks: a jar, a folder, a .java file or a class.")
  List<String> problems = new ArrayList<>();

  @Mixin ProblemOptions options;
  @Mixin SuiteOptions suite;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description =
          "Race only this job's share of the cases, for I from 1 to N. report merges the shares.")
  @Nullable String shard;

  @Mixin TimingOptions timing;

  @Option(
      names = "--why",
      description =
          "Also show which lines take the time, and what they allocate. It adds some seconds for each strategy and size.")
  boolean why;

  @Option(
      names = "--worst",
      description = "Also search for worst cases, as count does, and draw them in the report.")
  boolean worst;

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
      names = "--resume",
      paramLabel = "DIR",
      description =
          "Go on with the run that was stopped in this folder. It needs no other argument.")
  @Nullable Path resume;

  @Mixin OldBuildOptions oldBuild;
  @Mixin GateOptions gate;

  @Mixin FormatOption output;
  @Mixin VerboseOption length;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    List<String> arguments = spec.root().commandLine().getParseResult().expandedArgs();
    Run stopped = resume == null ? null : ResultReader.stoppedIn(resume);
    if (problems.isEmpty()) {
      if (stopped == null) {
        throw new ParameterException(spec.commandLine(), "Missing required parameter: 'PROBLEM'");
      }
      return Main.run(
          spec.commandLine().getOut(),
          err,
          withSaved(requireNonNull(stopped.checkpoint()), arguments));
    }

    if (gate.isGiven() || timing.onlyChanged || oldBuild.isGiven()) {
      oldBuild.requireBothBuilds(problems, options.classPath);
    }
    var folder = new ResultFolder(resume != null ? resume : out != null ? out : newFolder());
    ResultFolder.prepareToSave();

    CommandResult result;
    try (var progress = new ProgressBar(err, folder.forUnfinishedRun())) {
      Bakeoff bakeoff = bakeoff(ProblemOptions.host(progress).savingTo(folder.path(), arguments));
      try (Engine engine = bakeoff.engine()) {
        result = CommandResult.ofRace(stopped == null ? engine.compare() : engine.resume(stopped));
      }
    }
    // Whichever of the two fails, a full disk or a closed pipe, the other keeps the result.
    try {
      folder.save(result.run());
    } finally {
      ReportPrinter.print(
          result.report(),
          result.run().environment(),
          output.format,
          length.verbose,
          spec.commandLine().getOut(),
          err);
    }
    err.println("Report: " + folder.path().resolve(ResultFolder.REPORT));
    return ExitCode.of(result.conclusion(), err);
  }

  /** The arguments that the run began with, and then today's, which may override them. */
  private static String[] withSaved(Checkpoint saved, List<String> arguments) {
    if (!Path.of("").toAbsolutePath().toString().equals(saved.folder())) {
      throw new BadInputException(
          "that run was begun in %s. Resume it there, or give its whole command with --resume"
              .formatted(saved.folder()));
    }
    return Stream.concat(saved.arguments().stream(), arguments.stream().skip(1))
        .toArray(String[]::new);
  }

  private Bakeoff bakeoff(HostProgram host) {
    Bakeoff bakeoff = options.bakeoff(problems, host).profilers(profilers);

    suite.applyTo(bakeoff);
    Optional.ofNullable(shard)
        .map(Quantities::shard)
        .ifPresent(s -> bakeoff.shard(s.index(), s.count()));
    timing.applyTo(bakeoff);
    gate.applyTo(bakeoff);
    oldBuild.applyTo(bakeoff);

    if (worst) {
      bakeoff.worst();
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
