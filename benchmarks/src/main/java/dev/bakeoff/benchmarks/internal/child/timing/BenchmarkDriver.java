package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RawResults;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Runs one of the user's own JMH benchmarks, an {@link IterationCommand} at a time. */
public final class BenchmarkDriver extends ForkDriver {

  private static final int GARBAGE_BYTES = 1 << 14;

  @SuppressWarnings("UnusedVariable") // It keeps the allocation from being optimised away.
  private static byte @Nullable [] garbage;

  private final Job.Benchmark job;

  private final StrandedThreadInterrupter stranded = new StrandedThreadInterrupter();

  /** How many calls make an operation, where that is not left to JMH. */
  private final int batch;

  private double callNanos;

  private BenchmarkDriver(Job.Benchmark job, Wire wire, Thread listener) {
    super(wire, listener, job.threads == 1 && System.getProperty("jmh.executor") == null);
    this.job = job;
    this.batch = job.loopBatch > 1 && roundsBatchesDown() ? job.loopBatch : 1;
  }

  /** Does not return, but throws what the benchmark threw. */
  public static Event measure(Job.Benchmark job, Wire wire, Thread listener) throws Throwable {
    var driver = new BenchmarkDriver(job, wire, listener);
    if (driver.workerRunsHooks) {
      HookedExecutor.install(driver.hooks, job.padding);
    }
    ChainedOptionsBuilder options = options(job).mode(Mode.deepValueOf(job.mode));
    if (job.group && !job.mode.equals("ss")) {
      DaemonThreads.start(driver.stranded);
    }
    if (driver.batch > 1) {
      options.measurementBatchSize(1);
    }

    if (Boolean.getBoolean(Job.Benchmark.UNTOUCHED_HEAP)) {
      touchYoungGeneration();
    }
    // The number of single shots before the timed ones says how warm they are meant to be.
    driver.run(job.mode.equals("ss") ? options : driver.withCommandedIterations(options));
    return wire.exit(new Event.Finished());
  }

  /** Allocates until the first collection, after which the same pages are used again. */
  private static void touchYoungGeneration() {
    var collected = new WeakReference<>(new Object());
    for (long bytes = 0;
        collected.get() != null && bytes < Runtime.getRuntime().totalMemory() / 2;
        bytes += GARBAGE_BYTES) {
      garbage = new byte[GARBAGE_BYTES];
    }
  }

  /** Older versions of JMH count whole batches, of which a short iteration has few or none. */
  private static boolean roundsBatchesDown() {
    return Stream.of(RawResults.class.getFields())
        .anyMatch(field -> field.getName().equals("measuredOps") && field.getType() == long.class);
  }

  static ChainedOptionsBuilder options(Job.Benchmark job) {
    ChainedOptionsBuilder options =
        options(job.name).threads(job.threads).timeUnit(TimeUnit.NANOSECONDS);
    for (int i = 0; i < job.params.length; i += 2) {
      options.param(job.params[i], job.params[i + 1]);
    }
    return options;
  }

  @Override
  void begin(IterationParams params, int index) {
    if (command.isLast()) {
      if (!job.tearsDown) {
        wire.exit(new Event.Finished());
      }
      makeLast(params, index);
    }

    stranded.expect(length.nanos + (long) (10 * callNanos));
  }

  /**
   * JMH runs the tear-down in what it counts as the last iteration, and has no other way to be told
   * of that.
   */
  private static void makeLast(IterationParams params, int index) {
    for (Class<?> type = params.getClass(); type != null; type = type.getSuperclass()) {
      try {
        Field count = type.getDeclaredField("count");
        count.setAccessible(true);
        count.setInt(params, index);
        return;
      } catch (ReflectiveOperationException e) {
        // It is in a class further up.
      }
    }
    throw new IllegalStateException("this version of JMH cannot be made to run @TearDown");
  }

  @Override
  void end(IterationResult result) {
    stranded.ended();
    if (command.isLast()) {
      return;
    }
    double score = result.getPrimaryResult().getScore();
    callNanos = batch * job.operations * (job.mode.equals("thrpt") ? job.threads / score : score);
    long calls = Math.max(1, result.getMetadata().getMeasuredOps() / job.operations / batch);
    // With set-ups for each call, it has run for longer than was timed.
    long spent =
        Math.min(
            wallNanos,
            Math.max(command.nanos(), (long) (callNanos * (double) calls / job.threads)));
    wire.sendIteration(
        hooks.result(
            callNanos,
            calls,
            spent,
            wallNanos - spent,
            allocatedByTimedCalls(result, job.threads, 0),
            Map.of()));
  }
}
