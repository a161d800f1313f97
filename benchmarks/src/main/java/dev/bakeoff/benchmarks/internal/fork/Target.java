package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a fork times, and how such a fork is started. All that differs between a problem's strategy
 * and a JMH benchmark, once both are loaded, is here.
 */
public sealed interface Target permits StrategyTarget, BenchmarkTarget {
  /** The numbers of warm-up calls and of measured calls in a single-shot fork. */
  record Shots(int warmUps, int counted) {}

  /**
   * A fork, whose JVM starts with its first command.
   *
   * @param paddingBytes moves its data, so that it lies elsewhere in every fork
   * @param flags further ones for its JVM
   */
  JvmFork fork(int round, int paddingBytes, List<String> flags);

  /** What drives this fork through its warm-up and its turns. */
  ForkState newState(Fork fork);

  IterationProtocol protocol();

  /** Null unless it is timed in single shots, and so takes no turns. */
  @Nullable Shots shots();

  /** The heap to allow for one of its forks. */
  long heapBytes();

  /** How far that may be grown if it proves too small; 0 if the JVM grows it by itself. */
  long maxHeapBytes();

  /** Whether it may rightly need something that only one process can have, such as a port. */
  boolean mayNeedTheMachineAlone();

  /** The same harness around no work. */
  Target emptyHarness();

  /** The class-data archive that its forks would use. */
  Optional<CdsArchive> archive();

  Jvm jvm();

  /** Starts a child in which JMH runs it under this profiler. */
  ChildJvm profile(String profiler);

  /** What one of its forks is told to do. */
  Job job();

  /** Starts a child that has what its forks need, but not their heap, with these flags. */
  ChildJvm start(Job job, List<String> flags);

  List<Path> classPath();

  /** The class that the kit was pointed to, which tells the user's code from libraries. */
  String entryClass();
}
