package dev.bakeoff.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.profile.StackSampler;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Metric;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Series;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.TurnPace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Times strategies in real JVMs. */
public final class ForkLauncher implements Inspectable {
  private final Request request;
  private final CaseMaker cases;
  private final SplittableRandom paddings;

  public ForkLauncher(Request request, CaseMaker cases) {
    this.request = request;
    this.cases = cases;
    this.paddings = new SplittableRandom(request.seed);
  }

  @Override
  public Checked checkAt(RaceCase beside, int size) {
    return cases.checkAt(beside, size);
  }

  @Override
  public long maxHeapBytes(RaceCase raceCase) {
    return cases.inputs(raceCase).maxHeapBytes();
  }

  @Override
  public @Nullable String replay(RaceCase raceCase, Subject subject) {
    return ReplayCommands.verify(
        request, cases.inputs(raceCase).lineup(), subject, cases.inputs(raceCase).pool().set());
  }

  @Override
  public int capacity(RaceCase raceCase) {
    return ForkGroup.capacity(
        raceCase.subjects().stream()
            .mapToLong(subject -> heapBytes(raceCase, subject))
            .max()
            .orElseThrow());
  }

  @Override
  public List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace) {
    if (raceCase.series().metric() == Metric.FIRST_CALL) {
      return subjects.stream()
          .map(
              s ->
                  ForkGroup.singleShots(
                      s.id(),
                      fork(raceCase, s, true, round, List.of()),
                      IterationProtocol.PLAIN,
                      0,
                      1,
                      round,
                      request.timeout))
          .toList();
    }
    List<ForkGroup.Member> members = new ArrayList<>();
    for (Subject subject : subjects) {
      JvmFork fork = fork(raceCase, subject, true, round, List.of());
      members.add(new ForkGroup.Member(subject.id(), fork, state(fork, raceCase, subject)));
    }
    return ForkGroup.takeTurns(members, round, pace, request);
  }

  @Override
  public Sample baseline(RaceCase raceCase) {
    JvmFork fork = fork(raceCase, raceCase.subjects().get(0), false, 0, List.of());
    return ForkGroup.baseline(fork, state(fork, raceCase, raceCase.subjects().get(0)), request);
  }

  private ForkState state(Fork fork, RaceCase raceCase, Subject subject) {
    boolean jvmsDiffer =
        raceCase.subjects().stream()
                .map(s -> Arrays.asList(s.variant().jvm(), s.variant().jvmArgs()))
                .distinct()
                .count()
            > 1;
    Series series = raceCase.series();
    // Only a single caller that may be sent to any input can be made to go through whole passes.
    boolean inPasses =
        series.threads() == 1
            && series.metric() == Metric.MEAN
            && !cases.inputs(raceCase).lineup().outline().stateful();
    return new ForkState(
        fork,
        requireNonNull(raceCase.pool()),
        inPasses ? subject.facts().peakNanos() : null,
        IterationProtocol.ofStrategy(
            series.threads(), series.metric(), jvmsDiffer ? 2 * heapBytes(raceCase, subject) : 0));
  }

  /** Archives the harness's classes for each JVM of this case that has no archive yet. */
  public void archive(CaseEvidence evidence, Progress progress) {
    RaceCase raceCase = evidence.raceCase();
    for (Subject subject :
        evidence.withoutFailure().stream()
            .collect(Collectors.toMap(Subject::variant, s -> s, (a, b) -> a))
            .values()) {
      LoadedProblem home = home(raceCase, subject);
      CdsArchive.of(home.jvm(), home.classPath(), false)
          .ifPresent(
              archive ->
                  CdsArchiver.ensure(
                      archive,
                      home.jvm(),
                      flags -> fork(raceCase, subject, false, 0, flags),
                      progress));
    }
  }

  private JvmFork fork(
      RaceCase raceCase, Subject subject, boolean calls, int round, List<String> more) {
    LoadedProblem home = home(raceCase, subject);
    List<String> flags = new ArrayList<>(heap(raceCase, subject));
    if (raceCase.series().metric() != Metric.FIRST_CALL) {
      flags.addAll(home.jvm().jmhArguments());
    }
    flags.addAll(more);
    Job job = job(raceCase, home, calls ? subject.strategy() : null, round);
    return new JvmFork(
        () -> home.start(job, List.of(subject.strategy()), flags),
        request.timeout.plus(ForkGroup.GRACE),
        false);
  }

  @Override
  public StackSampler.Target target(RaceCase raceCase, Subject subject, List<String> flags) {
    LoadedProblem home = home(raceCase, subject);
    JvmFork fork = fork(raceCase, subject, true, 0, flags);
    return new StackSampler.Target(
        fork,
        state(fork, raceCase, subject),
        home.classPathOf(subject.strategy()),
        home.outline().provider());
  }

  @Override
  public ChildJvm profile(RaceCase raceCase, Subject subject, String profiler) {
    LoadedProblem home = home(raceCase, subject);
    List<String> flags = new ArrayList<>(heap(raceCase, subject));
    flags.addAll(home.modules(List.of(subject.strategy())));
    request.properties.forEach((name, value) -> flags.add("-D" + name + "=" + value));
    var job =
        new Job.Profile(
            job(raceCase, home, subject.strategy(), 0), profiler, home.jvm().arguments(flags));
    return home.start(job, List.of(), List.of());
  }

  private LoadedProblem home(RaceCase raceCase, Subject subject) {
    return cases.inputs(raceCase).lineup().home(subject);
  }

  private List<String> heap(RaceCase raceCase, Subject subject) {
    return HeapFlags.flags(home(raceCase, subject).jvm().args(), heapBytes(raceCase, subject));
  }

  private long heapBytes(RaceCase raceCase, Subject subject) {
    return HeapFlags.bytes(
        home(raceCase, subject).jvm().args(), requireNonNull(raceCase.heapBytes()));
  }

  /** Rivals begin at the same input, which is another in each round. */
  private Job.Measure job(
      RaceCase raceCase, LoadedProblem home, @Nullable String strategy, int round) {
    CheckedPool pool = cases.inputs(raceCase).pool();
    int offset = new SplittableRandom(request.seed + round).nextInt(pool.inputs());
    return new Job.Measure(
        home.code(),
        strategy,
        pool.set(),
        request.seed,
        pool.inputs(),
        pool.records(),
        offset,
        paddings.nextInt(ForkGroup.PAGE_BYTES),
        cases.inputs(raceCase).style());
  }
}
