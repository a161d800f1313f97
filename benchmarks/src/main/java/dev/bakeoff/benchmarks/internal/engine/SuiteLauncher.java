package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.child.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ClassArchive;
import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Heap;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.plan.LoadedBenchmark;
import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.benchmarks.internal.plan.SuitePlan;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.TurnPace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** Times the user's own JMH benchmarks in real JVMs. */
final class SuiteLauncher implements Inspectable {
  /** Nothing has shown how much heap a benchmark needs, so this much is allowed for it. */
  private static final long LIKELY_HEAP_BYTES = 512L << 20;

  private final Request request;
  private final SuitePlan plan;
  private final SplittableRandom paddings;
  private final Set<RaceCase> apart = new HashSet<>();
  private final Map<Jvm, Sample> baselines = new HashMap<>();

  SuiteLauncher(Request request, SuitePlan plan) {
    this.request = request;
    this.plan = plan;
    this.paddings = new SplittableRandom(request.seed);
  }

  @Override
  public List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace) {
    if (raceCase.series().singleShot()) {
      return subjects.stream().map(subject -> shoot(raceCase, subject, round)).toList();
    }
    List<Group.Member> members = new ArrayList<>();
    for (Subject subject : subjects) {
      LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
      JvmFork fork = fork(benchmark, List.of());
      members.add(new Group.Member(subject.id(), fork, state(fork, benchmark)));
    }
    return Group.takeTurns(members, round, pace, request);
  }

  private Sample shoot(RaceCase raceCase, Subject subject, int round) {
    LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
    BenchmarkInfo info = benchmark.info();
    return Group.shoot(
        subject.id(),
        fork(benchmark, List.of()),
        Protocol.of(info),
        info.warmup().count(),
        info.measurement().count(),
        round,
        request.timeout);
  }

  private static ForkState state(JvmFork fork, LoadedBenchmark benchmark) {
    return new ForkState(fork, 1, null, Protocol.of(benchmark.info()));
  }

  private JvmFork fork(LoadedBenchmark benchmark, List<String> flags) {
    Duration silence =
        request
            .timeout
            .plus(Group.GRACE)
            .plusNanos(benchmark.info().resets() ? benchmark.info().measurement().nanos() : 0);
    int padding = paddings.nextInt(Group.PAGE_BYTES);
    return new JvmFork(() -> benchmark.start(padding, flags), silence, true);
  }

  @Override
  public int capacity(RaceCase raceCase) {
    long heap =
        raceCase.subjects().stream()
            .mapToLong(s -> Heap.least(plan.benchmark(raceCase, s).jvm().args()))
            .max()
            .orElse(0);
    return apart.contains(raceCase) ? 1 : Group.capacity(Math.max(heap, LIKELY_HEAP_BYTES));
  }

  /** JMH never runs two forks at once, so a benchmark may well take a fixed port or file. */
  @Override
  public boolean separate(RaceCase raceCase, Subject failed, TurnPace pace) {
    return !raceCase.series().singleShot()
        && fork(raceCase, List.of(failed), 1, pace).get(0).fault() == null
        && apart.add(raceCase);
  }

  /** Only the sizes that a suite names are raced. */
  @Override
  public Checked checkAt(RaceCase beside, int size) {
    return new Checked(Findings.NONE, List.of());
  }

  /** It is the same for all cases, and runs on the kit's JMH, which it was generated for. */
  @Override
  public Sample baseline(RaceCase raceCase) {
    return baselines.computeIfAbsent(
        plan.benchmark(raceCase, raceCase.subjects().get(0)).suite().jvm(),
        jvm -> {
          JvmFork fork = empty(jvm, List.of());
          return Group.baseline(fork, new ForkState(fork, 1, null, Protocol.PLAIN), request);
        });
  }

  private JvmFork empty(Jvm jvm, List<String> more) {
    List<String> flags = new ArrayList<>(Heap.growingFlags(jvm.args()));
    flags.addAll(jvm.jmhArguments());
    flags.addAll(more);
    var job = new Job.Benchmark(BenchmarkInfo.empty(), Map.of(), 0);
    return new JvmFork(() -> jvm.start(kit(), flags, job), Request.DEFAULT_TIMEOUT, true);
  }

  private List<Path> kit() {
    return ClassPaths.combine(request.kit, List.of());
  }

  void archive(Jvm jvm, Progress progress) {
    ClassArchive.of(jvm, kit(), true)
        .ifPresent(archive -> Archiver.ensure(archive, jvm, flags -> empty(jvm, flags), progress));
  }

  @Override
  public ChildJvm profile(RaceCase raceCase, Subject subject, String profiler) {
    return plan.benchmark(raceCase, subject).profile(profiler);
  }

  @Override
  public Sampler.Target target(RaceCase raceCase, Subject subject, List<String> flags) {
    LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
    JvmFork fork = fork(benchmark, flags);
    return new Sampler.Target(
        fork, state(fork, benchmark), benchmark.suite().classPath(), benchmark.info().name());
  }
}
