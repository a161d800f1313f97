package dev.bakeoff.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A problem's strategy on the inputs of one case.
 *
 * @param isEmptyHarness whether the harness runs without calling it
 */
record StrategyTarget(
    RaceCase raceCase,
    Subject subject,
    CaseMaker.Inputs inputs,
    CallOptions calls,
    boolean isEmptyHarness)
    implements Target {
  @Override
  public JvmFork fork(int round, int paddingBytes, List<String> more) {
    List<String> flags = new ArrayList<>(heapFlags());
    if (shots() == null) {
      flags.addAll(jvm().jmhArguments());
    }
    flags.addAll(more);
    Job job = job(round, paddingBytes);
    return new JvmFork(() -> start(job, flags), calls.timeout(), Duration.ZERO, false);
  }

  @Override
  public ForkState newState(Fork fork) {
    Series series = raceCase.series();
    // Only a single caller that may be sent to any input can be made to go through whole passes.
    boolean inPasses =
        series.threads() == 1
            && series.metric() == Metric.MEAN
            && !inputs.lineup().outline().stateful();
    return new ForkState(
        fork,
        requireNonNull(raceCase.pool()),
        inPasses ? subject.facts().peakNanos() : null,
        protocol());
  }

  @Override
  public IterationProtocol protocol() {
    boolean jvmsDiffer =
        raceCase.subjects().stream()
                .map(
                    s ->
                        Arrays.asList(
                            s.variant().jvm(),
                            inputs.lineup().problemOf(s).jvm().args().stream()
                                .filter(arg -> !arg.startsWith("-D"))
                                .toList()))
                .distinct()
                .count()
            > 1;
    Series series = raceCase.series();
    return IterationProtocol.ofStrategy(
        series.threads(),
        series.metric(),
        isEmptyHarness ? 0 : subject.facts().hidden().minForkNanos(),
        jvmsDiffer ? 2 * heapBytes() : 0);
  }

  @Override
  public @Nullable Shots shots() {
    return raceCase.series().metric() == Metric.FIRST_CALL ? new Shots(0, 1) : null;
  }

  @Override
  public long heapBytes() {
    return HeapFlags.bytes(jvm().args(), requireNonNull(raceCase.heapBytes()));
  }

  @Override
  public long maxHeapBytes() {
    return inputs.maxHeapBytes();
  }

  @Override
  public boolean mayNeedTheMachineAlone() {
    return false;
  }

  @Override
  public Target emptyHarness() {
    return new StrategyTarget(raceCase, subject, inputs, calls, true);
  }

  /** A fork for another metric would leave out of the archive classes that most forks need. */
  @Override
  public Optional<CdsArchive> archive() {
    return CdsArchive.of(jvm(), problem().classPath(), false)
        .filter(archive -> raceCase.series().metric() == Metric.MEAN);
  }

  @Override
  public Jvm jvm() {
    return problem().jvm();
  }

  @Override
  public ChildJvm profile(String profiler) {
    List<String> flags = new ArrayList<>(heapFlags());
    flags.addAll(problem().modules(List.of(subject.strategy())));
    jvm().properties().forEach((name, value) -> flags.add("-D" + name + "=" + value));
    return problem()
        .start(new Job.Profile(job(), profiler, jvm().arguments(flags)), List.of(), List.of());
  }

  @Override
  public Job job() {
    return job(0, 0);
  }

  @Override
  public ChildJvm start(Job job, List<String> flags) {
    return problem().start(job, List.of(subject.strategy()), flags);
  }

  @Override
  public List<Path> classPath() {
    return problem().classPathOf(subject.strategy());
  }

  @Override
  public String entryClass() {
    return problem().outline().provider();
  }

  private LoadedProblem problem() {
    return inputs.lineup().problemOf(subject);
  }

  private List<String> heapFlags() {
    return HeapFlags.flags(jvm().args(), heapBytes());
  }

  /** Rivals begin at the same input, which is another in each round. */
  private Job.Measure job(int round, int paddingBytes) {
    CheckedPool pool = inputs.pool();
    int offset = new SplittableRandom(calls.seed() + round).nextInt(pool.inputs());
    return new Job.Measure(
        problem().code(),
        isEmptyHarness ? null : subject.strategy(),
        pool.set(),
        calls.seed(),
        pool.inputs(),
        pool.records(),
        offset,
        paddingBytes,
        inputs.style());
  }
}
