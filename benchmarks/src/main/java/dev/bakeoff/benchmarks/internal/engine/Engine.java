package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.bisect.History;
import dev.bakeoff.benchmarks.internal.changes.ChangeFilter;
import dev.bakeoff.benchmarks.internal.count.CountRunner;
import dev.bakeoff.benchmarks.internal.fork.CaseMaker;
import dev.bakeoff.benchmarks.internal.fork.CdsArchiver;
import dev.bakeoff.benchmarks.internal.fork.JvmLauncher;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.grading.Grade;
import dev.bakeoff.benchmarks.internal.grading.Grader;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.Machine;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.ProblemLoader;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.load.jmh.SuiteLoader;
import dev.bakeoff.benchmarks.internal.load.methods.ProblemFile;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.RaceOptions;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.profile.JmhProfilers;
import dev.bakeoff.benchmarks.internal.profile.ProfileRunner;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.benchmarks.internal.schedule.Scheduler;
import dev.bakeoff.benchmarks.internal.system.MachineLock;
import dev.bakeoff.benchmarks.internal.verify.CheckContext;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a request through the stages: load, verify, count, schedule, profile. */
public final class Engine implements AutoCloseable {

  /**
   * A race checks the thousands of inputs that it will time. For a count or a mark, a few of each
   * size do.
   */
  private static final int UNTIMED_POOL = 32;

  private final Request request;
  private final HostProgram host;
  private final Progress progress;
  private final LoadingContext context;

  /** Any method throws a {@link BadInputException} if a name, a file or an option is wrong. */
  public Engine(Request given, HostProgram host) {
    this.request = withSourceRoots(given);
    this.host = host;
    this.progress = host.progress();
    this.context = new LoadingContext(request.code(), request.calls().timeout(), host);
  }

  /** A gate on a method in a file needs no class path: the folder of its sources is the build. */
  private static Request withSourceRoots(Request request) {
    CodeOptions code = request.code();
    return code.hasTwoBuilds() && code.classPath().isEmpty()
        ? request.with(code.withClassPath(ProblemArgument.sourceRoots(code.problems())))
        : request;
  }

  /** The named problem, or all that are registered if the request names none. */
  public List<ProblemOutline> outlines() {
    return new ProblemLoader(context).outlines(request.problems());
  }

  /** Those of the first argument; none unless that is a JMH suite. */
  public List<BenchmarkInfo> benchmarks() {
    var loader = new SuiteLoader(context);
    return request.code().problems().stream()
        .limit(1)
        .filter(loader::isSuite)
        .flatMap(suite -> loader.load(suite).get(0).benchmarks().stream())
        .toList();
  }

  /** The problem file that does the same as the plain methods of the request. */
  public ProblemFile problemFile(Path file, String className) {
    return new ProblemLoader(context)
        .methods(request.code().problems(), request.problems())
        .asFile(file, className);
  }

  /** Returns a run with findings and no cases. */
  public Run verify() {
    return verify(workToVerify(false), request.calls(), false);
  }

  /** The same, with the steps of those that pass. */
  public Run count() {
    return verify(workToVerify(true), untimedCalls(), true);
  }

  /** A check with the marks that follow from it. */
  public record Graded(Run run, List<Grade> grades) {}

  /**
   * Verifies, or counts, and gives marks.
   *
   * @param everyStrategy whether to check those that get no marks too
   */
  public Graded grade(boolean counts, boolean everyStrategy) {
    SelectedWork all = workToVerify(counts);
    SelectedWork work = everyStrategy ? all : all.withGradedOnly();
    CallOptions calls = everyStrategy && !counts ? request.calls() : untimedCalls();
    Run run = verify(work, calls, counts);
    return new Graded(
        run,
        work.lineups().stream()
            .flatMap(
                lineup ->
                    Grader.grade(
                        checkContext(calls, false),
                        lineup,
                        run.findings(),
                        request.counts().maxCost())
                        .stream())
            .toList());
  }

  private CallOptions untimedCalls() {
    return request.calls().withPool(requireNonNullElse(request.calls().pool(), UNTIMED_POOL));
  }

  private SelectedWork workToVerify(boolean counts) {
    SelectedWork work = SelectedWork.of(request, context);
    work.requireNoBenchmarks(counts ? "no sizes to count steps at" : "no answers to cross-check");
    return work;
  }

  private Run verify(SelectedWork work, CallOptions calls, boolean counts) {
    List<Lineup> counted = counts || !request.counts().isDefault() ? work.lineups() : List.of();
    counted.forEach(Engine::requireSizes);
    Findings found =
        withCounts(
            check(work, caseMaker(calls, false)).findings(),
            counted,
            !request.problems().sizes().isEmpty());
    return begin(work, null)
        .with(counts ? found.withoutNotes(NoteKind.ABOUT_TIMING) : found, List.of(), true);
  }

  private static void requireSizes(Lineup lineup) {
    if (CountRunner.sizedWorkloads(lineup).isEmpty()) {
      throw new BadInputException(
          "steps are counted at growing sizes, and these inputs of %s have no size. Give it a workload that takes one, or for plain methods --args 'n -> ...'"
              .formatted(lineup.name()));
    }
  }

  /** A ranking over several sizes shows the counted order too, unless no effort is to be spent. */
  private List<Lineup> countedInARace(SelectedWork work) {
    if (request.counts().worst()) {
      work.lineups().forEach(Engine::requireSizes);
      return work.lineups();
    }
    return work.lineups().stream()
        .filter(lineup -> request.calls().effort() > 0 && !request.code().hasTwoBuilds())
        .filter(
            lineup ->
                CountRunner.sizedWorkloads(lineup).values().stream()
                    .anyMatch(sizes -> sizes.size() > 1))
        .toList();
  }

  private Findings withCounts(Findings checked, List<Lineup> lineups, boolean atTheirSizes) {
    var replay = new ReplayCommands(request.code(), request.problems(), request.calls());
    Findings all = checked;
    for (Lineup lineup : lineups) {
      Map<String, List<Integer>> sizes = CountRunner.sizedWorkloads(lineup);
      sizes.replaceAll((workload, own) -> atTheirSizes ? own : List.of());
      all =
          all.plus(
              new CountRunner(lineup, request.calls(), request.counts(), replay, progress)
                  .count(checked, sizes, context.countingFlags()));
    }
    return all;
  }

  /** Verifies, then races those that pass. */
  public Run compare() {
    return compare(UnaryOperator.identity());
  }

  /** The same for a part of each case. */
  Run compare(UnaryOperator<CaseEvidence> part) {
    return race(part, null);
  }

  /**
   * Searches the commits, or the versions of the library that has none, for the first that is
   * slower.
   *
   * @param onRace is given each candidate's name and its gate
   */
  public Bisector.Found bisect(
      String good, String bad, @Nullable String build, BiConsumer<String, Run> onRace) {
    if (!ProblemArgument.methodFiles(request.code().problems()).isEmpty()) {
      throw new BadInputException(
          "bisect takes the method from each build, so name it by its class, as com.acme.Text::join");
    }
    History history =
        History.of(
            good,
            bad,
            build == null ? null : BuildRecipe.of(build),
            request.code(),
            host,
            context::scratch);
    return new Bisector(request, host, history, onRace).run();
  }

  /** The same, going on from the samples of a run that was stopped. */
  public Run resume(Run stopped) {
    return race(UnaryOperator.identity(), stopped);
  }

  @SuppressWarnings("try") // The lock is held, not used.
  private Run race(UnaryOperator<CaseEvidence> part, @Nullable Run stopped) {
    SelectedWork work = SelectedWork.of(request, context);
    RaceOptions race = request.race();
    request.profile().profilers().forEach(JmhProfilers::requireUsable);
    context.jvms.forEach(Jvm::requireHotSpot);
    if (!work.suite().cases().isEmpty()) {
      progress.step(work.suite().describe());
    }
    try (var lock = new MachineLock(progress)) {
      Run blank =
          begin(
              work,
              request.code().hasTwoBuilds()
                  ? Strictness.of(race.failAbove(), race.failUnresolved())
                  : null);
      List<Lineup> counted = countedInARace(work);
      CaseMaker cases = caseMaker(request.calls(), true);
      Launcher.Checked checked = check(work, cases).keeping(part);
      var targets = new Targets(cases, work.suite(), request.calls(), host.kit());
      var launcher = new JvmLauncher(targets, race.minFork());
      CdsArchiver.archiveFor(checked.cases(), targets, progress);
      if (race.onlyChanged() && stopped == null) {
        checked = new ChangeFilter(targets, context::scratch, progress).apply(checked);
      }
      if (request.calls().searchesEdges() && stopped == null) {
        checked = ReturnCheck.apply(checked, targets, context::scratch, progress);
      }
      Run planned =
          blank.with(
              withCounts(checked.findings(), counted, true),
              work.shard() == null
                  ? Contrast.shareRisk(checked.cases())
                  : Contrast.shareRisk(checked.cases(), work.totalComparisons()),
              false);
      if (!host.arguments().isEmpty()) {
        planned = planned.with(Resumption.checkpoint(request, host, checked.cases(), targets));
      }
      if (stopped != null) {
        planned = Resumption.of(stopped, planned, launcher);
        progress.step(
            "Going on after "
                + Words.count(planned.samples().stream().mapToLong(List::size).sum(), "fork"));
      }
      Run raced = new Scheduler(planned, launcher, () -> System.nanoTime() / 1e9, progress).race();
      return new ProfileRunner(
              request.profile(), raced, targets, race.minFork(), context::scratch, host)
          .run();
    }
  }

  /** See {@link ExplainRunner#record}. */
  public List<StepRecording> record(int smallSize, int record, int maxSteps) {
    SelectedWork work = SelectedWork.of(request, context);
    work.requireNoBenchmarks("no single input to step through");
    if (work.lineups().size() > 1) {
      throw new BadInputException("a player shows one problem, not " + work.lineups().size());
    }
    return new ExplainRunner(
            work.lineups().get(0),
            request.problems(),
            request.calls().seed(),
            context.steppingFlags(),
            progress)
        .record(smallSize, record, maxSteps);
  }

  private Run begin(SelectedWork work, @Nullable Strictness gate) {
    Duration budget = request.race().budget();
    return Run.begin(
        Machine.describe(context.jvms),
        host.arguments().isEmpty() ? null : ReplayCommands.command(host.arguments()),
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        Plan.of(
            request.calls().seed(),
            budget == null ? null : budget.toMillis() / 1e3,
            gate,
            Stream.ofNullable(work.shard()).toList()));
  }

  private CaseMaker caseMaker(CallOptions calls, boolean races) {
    return new CaseMaker(
        checkContext(calls, races), request.race().metric(), request.race().rules());
  }

  private CheckContext checkContext(CallOptions calls, boolean races) {
    var replay = new ReplayCommands(request.code(), request.problems(), calls);
    return new CheckContext(calls, replay, progress, races, context::searchingFlags);
  }

  private Launcher.Checked check(SelectedWork work, CaseMaker cases) {
    Findings findings =
        work.suite().findings().plusNotes(context.notes()).plusNotes(notesOnThreads());
    List<CaseEvidence> all = new ArrayList<>();
    for (Lineup lineup : work.lineups()) {
      progress.step(
          "Cross-checking "
              + Words.count(lineup.subjects().size(), "strategy")
              + " of "
              + lineup.name());
      Launcher.Checked checked = check(lineup, cases);
      findings = findings.plus(checked.findings());
      all.addAll(checked.cases());
    }
    work.suite().cases().forEach(raceCase -> all.add(new CaseEvidence(raceCase, List.of())));
    return new Launcher.Checked(findings, all);
  }

  /** What is wrong with generated arguments is mended in their --args, so the error shows those. */
  private Launcher.Checked check(Lineup lineup, CaseMaker cases) {
    try {
      return cases.check(lineup);
    } catch (BadInputException e) {
      throw new BadInputException(
          e.getMessage()
              + context.notes().stream()
                  .filter(note -> note.kind() == NoteKind.ARGUMENTS_FROM_TYPES)
                  .map(note -> "\n" + note)
                  .collect(Collectors.joining()));
    }
  }

  private List<Note> notesOnThreads() {
    int threads = request.calls().mostThreads();
    int cores = Runtime.getRuntime().availableProcessors();
    return threads <= cores
        ? List.of()
        : List.of(
            NoteKind.MORE_THREADS_THAN_CORES.of(
                threads,
                Words.count(cores, "core"),
                cores == 1 ? ", and can hide that a strategy is not thread-safe" : ""));
  }

  @Override
  public void close() {
    context.close();
  }
}
