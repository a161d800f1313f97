package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.load.jmh.LoadedBenchmark;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A JMH benchmark with a value for each of its params.
 *
 * @param kit Bakeoff's own class path, which has the empty benchmark
 */
record BenchmarkTarget(LoadedBenchmark benchmark, Duration timeout, List<Path> kit)
    implements Target {
  /** Nothing has shown how much heap a benchmark needs, so this much is allowed for it. */
  private static final long LIKELY_HEAP_BYTES = 512L << 20;

  @Override
  public JvmFork fork(int round, int paddingBytes, List<String> flags) {
    BenchmarkInfo info = benchmark.info();
    Duration ownIteration =
        Duration.ofNanos(info.hasIterationFixture() ? info.measurement().nanos() : 0);
    return new JvmFork(() -> benchmark.start(paddingBytes, flags), timeout, ownIteration, true);
  }

  @Override
  public ForkState newState(Fork fork) {
    return new ForkState(fork, 1, null, protocol());
  }

  @Override
  public IterationProtocol protocol() {
    return IterationProtocol.of(benchmark.info());
  }

  @Override
  public @Nullable Shots shots() {
    BenchmarkInfo info = benchmark.info();
    return info.isSingleShot()
        ? new Shots(info.warmup().count(), info.measurement().count())
        : null;
  }

  @Override
  public long heapBytes() {
    return Math.max(LIKELY_HEAP_BYTES, HeapFlags.minimumBytes(jvm().args()));
  }

  @Override
  public long maxHeapBytes() {
    return 0;
  }

  /** A JMH benchmark may assume that it runs alone. Single-shot forks already do. */
  @Override
  public boolean mayNeedTheMachineAlone() {
    return shots() == null;
  }

  /** It is the same for all benchmarks on one JVM. */
  @Override
  public Target emptyHarness() {
    return new BenchmarkTarget(
        LoadedBenchmark.empty(benchmark.suite().jvm(), ClassPaths.combine(kit, List.of())),
        CallOptions.DEFAULT_TIMEOUT,
        kit);
  }

  @Override
  public Optional<CdsArchive> archive() {
    return CdsArchive.of(jvm(), classPath(), true);
  }

  @Override
  public Jvm jvm() {
    return benchmark.jvm();
  }

  @Override
  public ChildJvm profile(String profiler) {
    return benchmark.profile(profiler);
  }

  @Override
  public Job job() {
    return new Job.Benchmark(benchmark.info(), benchmark.params(), 0);
  }

  @Override
  public ChildJvm start(Job job, List<String> flags) {
    return jvm().start(classPath(), BuildClassPaths.concat(benchmark.suite().flags(), flags), job);
  }

  @Override
  public List<Path> classPath() {
    return benchmark.suite().classPath();
  }

  @Override
  public String entryClass() {
    return benchmark.info().name();
  }
}
