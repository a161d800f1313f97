package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ClassArchive;
import dev.bakeoff.benchmarks.internal.jvm.Heap;
import dev.bakeoff.benchmarks.internal.plan.LoadedProblem;
import dev.bakeoff.benchmarks.internal.plan.Replay;
import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Metric;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Times strategies in real JVMs. */
final class ForkLauncher implements Inspectable {
  private final Request request;
  private final CaseMaker cases;
  private final SplittableRandom paddings;

  ForkLauncher(Request request, CaseMaker cases) {
    this.request = request;
    this.cases = cases;
    this.paddings = new SplittableRandom(request.seed);
  }

  @Override
  public Checked checkAt(Case beside, int size) {
    return cases.checkAt(beside, size);
  }

  @Override
  public long maxHeapBytes(Case on) {
    return cases.inputs(on).maxHeapBytes();
  }

  @Override
  public @Nullable String replay(Case on, Subject subject) {
    return Replay.verify(
        request, cases.inputs(on).lineup(), subject, cases.inputs(on).pool().set());
  }

  @Override
  public int capacity(Case on) {
    return Group.capacity(
        on.subjects().stream().mapToLong(subject -> heapBytes(on, subject)).max().orElseThrow());
  }

  @Override
  public List<Sample> fork(Case on, List<Subject> subjects, int round, Pace pace) {
    if (on.series().metric() == Metric.FIRST_CALL) {
      return subjects.stream()
          .map(
              s ->
                  Group.shoot(
                      s.id(),
                      fork(on, s, true, round, List.of()),
                      Protocol.PLAIN,
                      0,
                      1,
                      round,
                      request.timeout))
          .toList();
    }
    List<Group.Member> members = new ArrayList<>();
    for (Subject subject : subjects) {
      JvmFork fork = fork(on, subject, true, round, List.of());
      members.add(new Group.Member(subject.id(), fork, state(fork, on, subject)));
    }
    return Group.takeTurns(members, round, pace, request);
  }

  @Override
  public Sample baseline(Case on) {
    JvmFork fork = fork(on, on.subjects().get(0), false, 0, List.of());
    return Group.baseline(fork, state(fork, on, on.subjects().get(0)), request);
  }

  private ForkState state(Fork fork, Case on, Subject subject) {
    boolean jvmsDiffer =
        on.subjects().stream()
                .map(s -> Arrays.asList(s.variant().jvm(), s.variant().jvmArgs()))
                .distinct()
                .count()
            > 1;
    Series series = on.series();
    // Only a single caller that may be sent to any input can be made to go through whole passes.
    boolean inPasses =
        series.threads() == 1
            && series.metric() == Metric.MEAN
            && !cases.inputs(on).lineup().outline().stateful();
    return new ForkState(
        fork,
        requireNonNull(on.pool()),
        inPasses ? subject.peakNanos() : null,
        Protocol.ofStrategy(
            series.threads(), series.metric(), jvmsDiffer ? 2 * heapBytes(on, subject) : 0));
  }

  /** Archives the harness's classes for each JVM of this case that has no archive yet. */
  void archive(Evidence evidence, Progress progress) {
    Case on = evidence.on();
    for (Subject subject :
        evidence.able().stream()
            .collect(Collectors.toMap(Subject::variant, s -> s, (a, b) -> a))
            .values()) {
      LoadedProblem home = home(on, subject);
      ClassArchive.of(home.jvm(), home.classPath(), false)
          .ifPresent(
              archive ->
                  Archiver.ensure(
                      archive, home.jvm(), flags -> fork(on, subject, false, 0, flags), progress));
    }
  }

  private JvmFork fork(Case on, Subject subject, boolean calls, int round, List<String> more) {
    LoadedProblem home = home(on, subject);
    List<String> flags = new ArrayList<>(heap(on, subject));
    if (on.series().metric() != Metric.FIRST_CALL) {
      flags.addAll(home.jvm().jmhArguments());
    }
    flags.addAll(more);
    Job job = job(on, home, calls ? subject.strategy() : null, round);
    return new JvmFork(
        () -> home.start(job, List.of(subject.strategy()), flags),
        request.timeout.plus(Group.GRACE),
        false);
  }

  @Override
  public Sampler.Target target(Case on, Subject subject, List<String> flags) {
    LoadedProblem home = home(on, subject);
    JvmFork fork = fork(on, subject, true, 0, flags);
    return new Sampler.Target(
        fork,
        state(fork, on, subject),
        home.classPathOf(subject.strategy()),
        home.outline().provider());
  }

  @Override
  public ChildJvm profile(Case on, Subject subject, String profiler) {
    LoadedProblem home = home(on, subject);
    List<String> flags = new ArrayList<>(heap(on, subject));
    flags.addAll(home.modules(List.of(subject.strategy())));
    request.properties.forEach((name, value) -> flags.add("-D" + name + "=" + value));
    var job =
        new Job.Profile(
            job(on, home, subject.strategy(), 0), profiler, home.jvm().arguments(flags));
    return home.start(job, List.of(), List.of());
  }

  private LoadedProblem home(Case on, Subject subject) {
    return cases.inputs(on).lineup().home(subject);
  }

  private List<String> heap(Case on, Subject subject) {
    return Heap.flags(home(on, subject).jvm().args(), heapBytes(on, subject));
  }

  private long heapBytes(Case on, Subject subject) {
    return Heap.bytes(home(on, subject).jvm().args(), requireNonNull(on.heapBytes()));
  }

  /** Rivals begin at the same input, which is another in each round. */
  private Job.Measure job(Case on, LoadedProblem home, @Nullable String strategy, int round) {
    CheckedPool pool = cases.inputs(on).pool();
    int offset = new SplittableRandom(request.seed + round).nextInt(pool.inputs());
    return new Job.Measure(
        home.code(),
        strategy,
        pool.set(),
        request.seed,
        pool.inputs(),
        pool.records(),
        offset,
        paddings.nextInt(Group.PAGE_BYTES),
        cases.inputs(on).style());
  }
}
