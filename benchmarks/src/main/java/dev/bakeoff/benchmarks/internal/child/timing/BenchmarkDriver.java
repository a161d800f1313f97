package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Runs one of the user's own JMH benchmarks, an {@link IterationCommand} at a time. */
public final class BenchmarkDriver extends ForkDriver {

  /**
   * The least that the threads of a group get to end by themselves, once they have been measured.
   */
  private static final long GRACE_NANOS = 100_000_000;

  private static final long TEAR_DOWN_NANOS = 10_000_000_000L;

  private final Job.Benchmark job;

  private final AdjustableTime timeout = new AdjustableTime();
  private double callNanos;

  private BenchmarkDriver(Job.Benchmark job, Wire wire, Thread listener) {
    super(wire, listener, job.threads == 1 && System.getProperty("jmh.executor") == null);
    this.job = job;
  }

  /** Does not return, but throws what the benchmark threw. */
  public static Event measure(Job.Benchmark job, Wire wire, Thread listener) throws Throwable {
    var driver = new BenchmarkDriver(job, wire, listener);
    if (driver.workerRunsHooks) {
      HookedExecutor.install(driver.hooks, job.padding);
    }
    ChainedOptionsBuilder options = options(job);
    if (job.group) {
      // One side may be left waiting for the other, until JMH interrupts it.
      options.timeout(driver.timeout);
    }
    // The number of single shots before the timed ones says how warm they are meant to be.
    driver.run(job.mode.equals("ss") ? options : driver.withCommandedIterations(options));
    return driver.exit();
  }

  static ChainedOptionsBuilder options(Job.Benchmark job) {
    ChainedOptionsBuilder options =
        options(job.name)
            .mode(Mode.deepValueOf(job.mode))
            .threads(job.threads)
            .timeUnit(TimeUnit.NANOSECONDS);
    for (int i = 0; i < job.params.length; i += 2) {
      options.param(job.params[i], job.params[i + 1]);
    }
    return options;
  }

  @Override
  void begin(IterationParams params, int index) {
    if (command.isLast()) {
      if (!job.tearsDown) {
        exit();
      }
      makeLast(params, index);
    }

    timeout.nanos =
        command.isLast()
            ? TEAR_DOWN_NANOS
            : command.nanos() + GRACE_NANOS + (long) (10 * callNanos);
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
    if (command.isLast()) {
      return;
    }
    double score = result.getPrimaryResult().getScore();
    callNanos = job.operations * (job.mode.equals("thrpt") ? job.threads / score : score);
    long calls = Math.max(1, result.getMetadata().getMeasuredOps() / job.operations);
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

  /** Unlike a halt, this runs the hooks that delete a benchmark's temporary files. */
  private Event exit() {
    var finished = new Event.Finished();
    wire.send(finished);
    System.exit(0);
    return finished;
  }
}
