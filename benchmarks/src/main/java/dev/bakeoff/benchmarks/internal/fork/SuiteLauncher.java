package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.child.timing.EmptyBenchmark;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.load.LoadedBenchmark;
import dev.bakeoff.benchmarks.internal.load.SuitePlan;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.profile.StackSampler;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Job;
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
public final class SuiteLauncher implements Inspectable {
  /** Nothing has shown how much heap a benchmark needs, so this much is allowed for it. */
  private static final long LIKELY_HEAP_BYTES = 512L << 20;

  private final Request request;
  private final SuitePlan plan;
  private final SplittableRandom paddings;
  private final Set<RaceCase> apart = new HashSet<>();
  private final Map<Jvm, Sample> baselines = new HashMap<>();

  public SuiteLauncher(Request request, SuitePlan plan) {
    this.request = request;
    this.plan = plan;
    this.paddings = new SplittableRandom(request.seed);
  }

  @Override
  public List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace) {
    if (raceCase.series().singleShot()) {
      return subjects.stream().map(subject -> shoot(raceCase, subject, round)).toList();
    }
    List<ForkGroup.Member> members = new ArrayList<>();
    for (Subject subject : subjects) {
      LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
      JvmFork fork = fork(benchmark, List.of());
      members.add(new ForkGroup.Member(subject.id(), fork, state(fork, benchmark)));
    }
    return ForkGroup.takeTurns(members, round, pace, request);
  }

  private Sample shoot(RaceCase raceCase, Subject subject, int round) {
    LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
    BenchmarkInfo info = benchmark.info();
    return ForkGroup.singleShots(
        subject.id(),
        fork(benchmark, List.of()),
        IterationProtocol.of(info),
        info.warmup().count(),
        info.measurement().count(),
        round,
        request.timeout);
  }

  private static ForkState state(JvmFork fork, LoadedBenchmark benchmark) {
    return new ForkState(fork, 1, null, IterationProtocol.of(benchmark.info()));
  }

  private JvmFork fork(LoadedBenchmark benchmark, List<String> flags) {
    Duration silence =
        request
            .timeout
            .plus(ForkGroup.GRACE)
            .plusNanos(benchmark.info().resets() ? benchmark.info().measurement().nanos() : 0);
    int padding = paddings.nextInt(ForkGroup.PAGE_BYTES);
    return new JvmFork(() -> benchmark.start(padding, flags), silence, true);
  }

  @Override
  public int capacity(RaceCase raceCase) {
    long heap =
        raceCase.subjects().stream()
            .mapToLong(s -> HeapFlags.minimumBytes(plan.benchmark(raceCase, s).jvm().args()))
            .max()
            .orElse(0);
    return apart.contains(raceCase) ? 1 : ForkGroup.capacity(Math.max(heap, LIKELY_HEAP_BYTES));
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
          return ForkGroup.baseline(
              fork, new ForkState(fork, 1, null, IterationProtocol.PLAIN), request);
        });
  }

  private JvmFork empty(Jvm jvm, List<String> more) {
    List<String> flags = new ArrayList<>(HeapFlags.growingFlags(jvm.args()));
    flags.addAll(jvm.jmhArguments());
    flags.addAll(more);
    var job = new Job.Benchmark(EmptyBenchmark.info(), Map.of(), 0);
    return new JvmFork(() -> jvm.start(kit(), flags, job), Request.DEFAULT_TIMEOUT, true);
  }

  private List<Path> kit() {
    return ClassPaths.combine(request.kit, List.of());
  }

  public void archive(Jvm jvm, Progress progress) {
    CdsArchive.of(jvm, kit(), true)
        .ifPresent(
            archive -> CdsArchiver.ensure(archive, jvm, flags -> empty(jvm, flags), progress));
  }

  @Override
  public ChildJvm profile(RaceCase raceCase, Subject subject, String profiler) {
    return plan.benchmark(raceCase, subject).profile(profiler);
  }

  @Override
  public StackSampler.Target target(RaceCase raceCase, Subject subject, List<String> flags) {
    LoadedBenchmark benchmark = plan.benchmark(raceCase, subject);
    JvmFork fork = fork(benchmark, flags);
    return new StackSampler.Target(
        fork, state(fork, benchmark), benchmark.suite().classPath(), benchmark.info().name());
  }
}
