package dev.bakeoff.benchmarks.internal.child.timing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.child.meters.CoreContentionProbe;
import dev.bakeoff.benchmarks.internal.child.meters.ThreadMeters;
import dev.bakeoff.benchmarks.internal.child.sampling.FlightRecording;
import dev.bakeoff.benchmarks.internal.child.sampling.StackTraceSampler;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Utils;

/**
 * Runs JMH inside a fresh child JVM, which is the fork. JMH's own forking would need the number of
 * iterations in advance; here the parent orders each one, and ends the JVM once it has enough.
 */
abstract class ForkDriver implements OutputFormat {
  /**
   * A time that can be changed. JMH reads it at every iteration, so each can have its own length.
   */
  static final class AdjustableTime extends TimeValue {
    private static final long serialVersionUID = 1;

    /**
     * JMH keeps 20 samples for each millisecond of an iteration, and thins out any more with a bias
     * toward the slowest. Reporting this length makes it keep them all.
     */
    private static final long MILLIS_FOR_ALL_SAMPLES = Integer.MAX_VALUE / 21;

    long nanos = 1;
    boolean keepsAllSamples;

    AdjustableTime() {
      super(1, TimeUnit.NANOSECONDS);
    }

    @Override
    public long convertTo(TimeUnit unit) {
      return keepsAllSamples && unit == TimeUnit.MILLISECONDS
          ? MILLIS_FOR_ALL_SAMPLES
          : unit.convert(nanos, TimeUnit.NANOSECONDS);
    }

    @Override
    public long getTime() {
      return nanos;
    }

    /** Older versions of JMH wait for the end of an iteration with this. */
    @Override
    public void sleep() throws InterruptedException {
      LockSupport.parkNanos(nanos);
    }
  }

  /**
   * What JMH's generated code allocates in an iteration, for each thread. It is subtracted, since
   * in a short iteration it would show.
   */
  private static final long HARNESS_BYTES = 456;

  final Wire wire;
  final IterationHooks hooks;
  final AdjustableTime length = new AdjustableTime();
  IterationCommand command = IterationCommand.LAST;

  /** Whether the benchmark's own thread runs the hooks. With several threads, the driver does. */
  final boolean workerRunsHooks;

  /** How long the latest iteration took from outside. */
  long wallNanos;

  private long began;
  private @Nullable FlightRecording flight;
  private @Nullable StackTraceSampler stackSampler;

  ForkDriver(Wire wire, Thread listener, boolean workerRunsHooks) {
    this.wire = wire;
    this.hooks = createHooks(listener);
    this.workerRunsHooks = workerRunsHooks;
  }

  private static IterationHooks createHooks(Thread listener) {
    CoreContentionProbe.warmUp();
    return new IterationHooks(new ThreadMeters(Thread.currentThread(), listener));
  }

  static ChainedOptionsBuilder options(String benchmark) {
    // The parent holds a lock of its own for the whole race.
    System.setProperty("jmh.ignoreLock", "true");
    return new OptionsBuilder()
        .include("^".concat(Pattern.quote(benchmark)).concat("$"))
        .jvm(Utils.getCurrentJvm())
        .timeout(TimeValue.days(1))
        .shouldFailOnError(true);
  }

  final ChainedOptionsBuilder withCommandedIterations(ChainedOptionsBuilder options) {
    return options.warmupIterations(0).measurementIterations(1_000_000).measurementTime(length);
  }

  final void run(ChainedOptionsBuilder options) throws Throwable {
    wire.send(Event.JvmInfo.here());
    try {
      new Runner(options.forks(0).build(), this).run();
    } catch (RunnerException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause;
    }
  }

  /** Just before an iteration, which has this index from 1. */
  abstract void begin(IterationParams params, int index);

  abstract void end(IterationResult result);

  /** What the timed calls allocated, without the set-ups and JMH's own allocations. */
  final long allocatedByTimedCalls(IterationResult result, int threads, long setUpBytes) {
    long all =
        hooks.othersBytes()
            + (workerRunsHooks ? hooks.ownBytes() : 0)
            - HARNESS_BYTES * threads
            - setUpBytes;
    // Threads go on calling, untimed, while they wait for each other.
    double timed =
        (double) result.getMetadata().getMeasuredOps()
            / (double) Math.max(1, result.getMetadata().getAllOps());
    return (long) ((double) all * Math.min(1, timed));
  }

  @Override
  public final void iteration(BenchmarkParams benchmark, IterationParams params, int index) {
    try {
      command = nextIteration();
      length.nanos = Math.max(1, command.nanos());
      hooks.setCommand(command);
      begin(params, index);
      if (!workerRunsHooks) {
        hooks.beforeIteration();
      }
      began = System.nanoTime();
    } catch (InterruptedException e) {
      throw new IllegalStateException("a strategy interrupted the harness", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private IterationCommand nextIteration() throws InterruptedException, IOException {
    while (true) {
      IterationCommand next = IterationCommand.decode(wire.commands.take());
      if (next.nanos() == IterationCommand.RECORD.nanos()) {
        FlightRecording earlier = flight;
        flight = new FlightRecording();
        if (earlier != null) {
          earlier.discard();
        }
        wire.send(new Event.Finished());
      } else if (next.nanos() == IterationCommand.SAMPLE_STACKS.nanos()) {
        stackSampler = new StackTraceSampler();
        wire.send(new Event.Finished());
      } else if (next.nanos() == IterationCommand.REPORT.nanos()) {
        wire.send(stackSampler != null ? stackSampler.stop() : requireNonNull(flight).stop());
      } else {
        return next;
      }
    }
  }

  @Override
  public final void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int index, IterationResult result) {
    wallNanos = System.nanoTime() - began;
    if (!workerRunsHooks) {
      hooks.afterIteration();
    }
    end(result);
  }

  // The rest is JMH's commentary, which nobody reads here.

  @Override
  public void startBenchmark(BenchmarkParams benchmark) {}

  @Override
  public void endBenchmark(BenchmarkResult result) {}

  @Override
  public void startRun() {}

  @Override
  public void endRun(Collection<RunResult> results) {}

  @Override
  public void print(String text) {}

  @Override
  public void println(String text) {}

  @Override
  public void verbosePrintln(String text) {}

  @Override
  public void write(int b) {}

  @Override
  public void write(byte[] bytes) {}

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
