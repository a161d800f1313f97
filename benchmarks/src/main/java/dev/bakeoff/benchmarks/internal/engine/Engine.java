package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.plan.Entries;
import dev.bakeoff.benchmarks.internal.plan.Lineup;
import dev.bakeoff.benchmarks.internal.plan.LoadedProblem;
import dev.bakeoff.benchmarks.internal.plan.Loader;
import dev.bakeoff.benchmarks.internal.plan.Planner;
import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.benchmarks.internal.record.Recorder;
import dev.bakeoff.benchmarks.internal.record.Recording;
import dev.bakeoff.benchmarks.internal.record.SourceFinder;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Contrast;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Profile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** Where the library and the command line both enter: a request, ready to be checked or raced. */
public final class Engine implements AutoCloseable {
  private static final Duration WORTH_AN_ARCHIVE = Duration.ofSeconds(20);

  private final Request request;
  private final Progress progress;
  private final Loader loader;
  private final List<Lineup> lineups;
  private final ForkLauncher launcher;

  /**
   * @throws BadInputException if a name, a file or an option is wrong
   */
  public Engine(Request request, Progress progress) {
    this.request = request;
    this.progress = progress;
    this.launcher = new ForkLauncher(request);
    this.loader = new Loader(request);
    try {
      this.lineups = new Planner(request, loader).lineups();
    } catch (RuntimeException e) {
      loader.close();
      throw e;
    }
  }

  /** Returns a run with findings and no cases. */
  public Run verify() {
    return begin().with(check().findings(), List.of(), true);
  }

  private Run begin() {
    return Run.begin(
        Machine.describe(loader.jvms()),
        request.command,
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        request.seed,
        request.budget == null ? null : request.budget.toMillis() / 1e3);
  }

  private Launcher.Checked check() {
    List<String> shared =
        loader.sharedWithOldBuild().stream()
            .map(path -> String.valueOf(path.getFileName()))
            .toList();
    Findings findings =
        shared.isEmpty()
            ? Findings.NONE
            : Findings.NONE.plusNote(
                "Warning: the old build lacks classes of "
                    + Words.some(shared, 8)
                    + ". Both sides run today's, so a change in those is not compared.");
    List<Evidence> cases = new ArrayList<>();
    for (Lineup lineup : lineups) {
      progress.step(
          "Cross-checking "
              + Words.count(lineup.subjects().size(), "strategy")
              + " of "
              + lineup.name());
      Launcher.Checked checked = launcher.check(lineup, progress);
      findings = findings.plus(checked.findings());
      cases.addAll(checked.cases());
    }
    return new Launcher.Checked(findings, cases);
  }

  /** Verifies, then races those that pass. */
  @SuppressWarnings("try") // The lock is held, not used.
  public Run compare() {
    request.profilers.forEach(Engine::requireProfiler);
    loader.jvms().forEach(Jvm::requireHotSpot);
    try (var turn = new MachineLock(progress)) {
      Run blank = begin();
      Launcher.Checked checked = check();
      if (request.budget == null || request.budget.compareTo(WORTH_AN_ARCHIVE) >= 0) {
        checked.cases().stream().limit(1).forEach(evidence -> launcher.archive(evidence, progress));
      }
      Run planned = blank.with(checked.findings(), Contrast.shareRisk(checked.cases()), false);
      Run raced = new Scheduler(planned, launcher, () -> System.nanoTime() / 1e9, progress).race();
      return raced.with(profiled(raced), raced.evidence(), true);
    }
  }

  private Findings profiled(Run run) {
    Findings findings = run.findings();
    for (String profiler : request.profilers) {
      for (Evidence evidence : run.admissible()) {
        Case on = evidence.on();
        for (Subject subject : evidence.able()) {
          progress.advance(1, "%s, profiling %s".formatted(on.title(), subject.id()));
          findings =
              findings.plus(
                  new Profile(
                      on.title(), subject.id(), profiler, launcher.profile(on, subject, profiler)));
        }
      }
    }
    return findings;
  }

  /**
   * Steps through one or two strategies on one input. They are not verified first: a wrong one is
   * worth watching.
   *
   * @param smallSize the size to use unless the request names one
   */
  public List<Recording> record(int smallSize, int record, int maxSteps) {
    Lineup lineup = lineups.get(0);
    InputSet first = lineup.sets().get(0);
    InputSet set =
        first.size() != null && request.sizes.isEmpty()
            ? new InputSet(first.workload(), smallSize, null)
            : first;
    Map<String, List<Path>> entries = Entries.find(request.entries);
    List<String> order = List.of(String.join(",", request.strategies).split(",", -1));
    List<Subject> chosen =
        lineup.subjects().stream()
            .filter(subject -> lineup.errors(subject) == null)
            .sorted(
                Comparator.comparing((Subject s) -> order.indexOf(s.strategy()))
                    .thenComparing(s -> !entries.containsKey(s.strategy())))
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInputException(
          lineup.subjects().stream().map(lineup::errors).collect(Collectors.joining("\n")));
    } else if (chosen.size() > 2 && !request.strategies.isEmpty()) {
      throw new BadInputException("a player shows one strategy or two, not " + chosen.size());
    }
    List<Recording> recordings = new ArrayList<>();
    for (Subject subject : chosen.subList(0, Math.min(2, chosen.size()))) {
      progress.step("Recording " + subject.id());
      LoadedProblem home = lineup.home(subject);
      List<Path> files = new ArrayList<>(entries.getOrDefault(subject.strategy(), List.of()));
      if (lineup.argument().endsWith(".java")) {
        files.add(Path.of(lineup.argument()));
      }
      var job = new Job.Trace(home.code(), subject.strategy(), set, request.seed, record);
      recordings.add(
          Recorder.record(
              subject.strategy(),
              agent -> home.start(job, List.of(subject.strategy()), List.of(agent)),
              new SourceFinder(files, home.classPath()),
              maxSteps));
    }
    return recordings;
  }

  private static void requireProfiler(String profiler) {
    String[] parts = profiler.split(":", 2);
    try {
      ProfilerFactory.getProfilerOrException(
          new ProfilerConfig(parts[0], parts.length > 1 ? parts[1] : ""));
    } catch (ProfilerException e) {
      throw new BadInputException(
          "--prof %s cannot be used: %s\nThese work anywhere: gc, stack, comp, cl, pauses, jfr"
              .formatted(profiler, e.getMessage()));
    }
  }

  @Override
  public void close() {
    loader.close();
  }
}
