package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.CaseMaker;
import dev.bakeoff.benchmarks.internal.fork.ForkLauncher;
import dev.bakeoff.benchmarks.internal.fork.Inspectable;
import dev.bakeoff.benchmarks.internal.fork.SuiteLauncher;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.Machine;
import dev.bakeoff.benchmarks.internal.load.EntryFinder;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.load.ProblemLoader;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.profile.JmhProfilers;
import dev.bakeoff.benchmarks.internal.profile.ProfileRunner;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.benchmarks.internal.schedule.Scheduler;
import dev.bakeoff.benchmarks.internal.source.SourceFinder;
import dev.bakeoff.benchmarks.internal.stepping.StepRecorder;
import dev.bakeoff.benchmarks.internal.stepping.StepRecording;
import dev.bakeoff.benchmarks.internal.system.MachineLock;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Metric;
import dev.bakeoff.core.internal.run.Plan;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Strictness;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the library, the command line and the plugin enter: a request, ready to be checked or
 * raced.
 */
public final class Engine implements AutoCloseable {
  private static final Duration WORTH_AN_ARCHIVE = Duration.ofSeconds(20);

  private final Request request;
  private final Progress progress;
  private final ProblemLoader loader;
  private final WorkPlan plan;
  private final CaseMaker maker;
  private final ForkLauncher problems;
  private final SuiteLauncher suites;

  /**
   * @throws BadInputException if a name, a file or an option is wrong
   */
  public Engine(Request request, Progress progress) {
    this.request = request;
    this.progress = progress;
    this.maker = new CaseMaker(request);
    this.problems = new ForkLauncher(request, maker);
    this.loader = new ProblemLoader(request, progress::step);
    try {
      this.plan = WorkPlan.of(request, loader);
    } catch (RuntimeException e) {
      loader.close();
      throw e;
    }
    this.suites = new SuiteLauncher(request, plan.suite());
  }

  private Inspectable launcher(RaceCase raceCase) {
    return raceCase.holdsBenchmarks() ? suites : problems;
  }

  private void requireNoSuite(String lack) {
    if (!plan.suite().cases().isEmpty()) {
      throw new BadInputException("JMH benchmarks have " + lack + "; race them with compare");
    }
  }

  /** Returns a run with findings and no cases. */
  public Run verify() {
    requireNoSuite("no answers to cross-check");
    return begin().with(check().findings(), List.of(), true);
  }

  private Run begin() {
    return Run.begin(
        Machine.describe(loader.jvms()),
        request.command,
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        Plan.of(
            request.seed,
            request.budget == null ? null : request.budget.toMillis() / 1e3,
            request.gates() ? Strictness.of(request.failAbove, request.failUnresolved) : null,
            Stream.ofNullable(plan.shard()).toList()));
  }

  private Launcher.Checked check() {
    Findings findings =
        plan.suite().findings().plusNotes(loader.notes()).plusNotes(notesOnThreads());
    List<CaseEvidence> cases = new ArrayList<>();
    for (Lineup lineup : plan.lineups()) {
      progress.step(
          "Cross-checking "
              + Words.count(lineup.subjects().size(), "strategy")
              + " of "
              + lineup.name());
      Launcher.Checked checked = maker.check(lineup, progress);
      findings = findings.plus(checked.findings());
      cases.addAll(checked.cases());
    }
    plan.suite().cases().forEach(raceCase -> cases.add(new CaseEvidence(raceCase, List.of())));
    return new Launcher.Checked(findings, cases);
  }

  private List<Note> notesOnThreads() {
    int threads = Collections.max(request.threadCounts());
    int cores = Runtime.getRuntime().availableProcessors();
    return threads <= cores
        ? List.of()
        : List.of(
            NoteKind.MORE_THREADS_THAN_CORES.of(
                threads,
                Words.count(cores, "core"),
                cores == 1 ? ", and can hide that a strategy is not thread-safe" : ""));
  }

  /** Verifies, then races those that pass. */
  @SuppressWarnings("try") // The lock is held, not used.
  public Run compare() {
    request.profilers.forEach(JmhProfilers::require);
    loader.jvms().forEach(Jvm::requireHotSpot);
    if (!plan.suite().cases().isEmpty()) {
      progress.step(plan.suite().describe());
    }
    try (var turn = new MachineLock(progress)) {
      Run blank = begin();
      Launcher.Checked checked = check();
      if (request.budget == null || request.budget.compareTo(WORTH_AN_ARCHIVE) >= 0) {
        archive(checked.cases());
      }
      List<CaseEvidence> cases =
          plan.shard() == null
              ? Contrast.shareRisk(checked.cases())
              : Contrast.shareRisk(checked.cases(), plan.changes());
      Run planned = blank.with(checked.findings(), cases, false);
      Run raced =
          new Scheduler(planned, this::launcher, () -> System.nanoTime() / 1e9, progress).race();
      return new ProfileRunner(request, raced, this::launcher, loader::scratch, progress).inspect();
    }
  }

  private void archive(List<CaseEvidence> cases) {
    cases.stream()
        // A fork of another kind would leave out classes that most need.
        .filter(evidence -> !evidence.raceCase().holdsBenchmarks() && request.metric == Metric.MEAN)
        .limit(1)
        .forEach(evidence -> problems.archive(evidence, progress));
    if (!plan.suite().cases().isEmpty()) {
      loader.jvms().forEach(jvm -> suites.archive(jvm, progress));
    }
  }

  /**
   * Steps through one or two strategies on one input. They are not verified first: a wrong one is
   * worth watching.
   *
   * @param smallSize the size to use unless the request names one
   */
  public List<StepRecording> record(int smallSize, int record, int maxSteps) {
    requireNoSuite("no single input to step through");
    Lineup lineup = plan.lineups().get(0);
    if (lineup.sets().stream().map(InputSet::file).filter(Objects::nonNull).distinct().count()
        > 1) {
      throw new BadInputException("a player shows one input, so --input must name one file");
    }
    InputSet first = lineup.sets().get(0);
    InputSet set =
        first.size() != null && request.sizes.isEmpty() ? first.withSize(smallSize) : first;
    Map<String, List<Path>> entries = EntryFinder.find(request.entries);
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
    List<StepRecording> recordings = new ArrayList<>();
    for (Subject subject : chosen.subList(0, Math.min(2, chosen.size()))) {
      progress.step("Recording " + subject.id());
      LoadedProblem home = lineup.home(subject);

      var job = new Job.Step(home.code(), subject.strategy(), set, request.seed, record);
      recordings.add(
          StepRecorder.record(
              subject.strategy(),
              agent -> home.start(job, List.of(subject.strategy()), List.of(agent)),
              new SourceFinder(home.classPathOf(subject.strategy())),
              maxSteps));
    }
    return recordings;
  }

  @Override
  public void close() {
    loader.close();
  }
}
