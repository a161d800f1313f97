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
  /** JMH asks for the length at every iteration, so each can have its own. */
  static final class Length extends TimeValue {
    private static final long serialVersionUID = 1;

    /**
     * JMH takes 20 samples for each of these, and thins out any more in a way that keeps too many
     * of the slowest.
     */
    private static final long MILLIS_FOR_ALL_SAMPLES = Integer.MAX_VALUE / 21;

    long nanos = 1;
    boolean keepsAllSamples;

    Length() {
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

    /** Older versions wait in this way. */
    @Override
    public void sleep() throws InterruptedException {
      LockSupport.parkNanos(nanos);
    }
  }

  /**
   * What JMH's generated code allocates in an iteration, for each thread. A long one would hide it.
   */
  private static final long HARNESS_BYTES = 456;

  final Wire wire;
  final IterationHooks hooks;
  final Length length = new Length();
  IterationCommand command = IterationCommand.LAST;

  /**
   * Whether the benchmark's thread brackets its iterations. Where there are several, this one does.
   */
  final boolean delegates;

  /** How long the latest iteration took from outside. */
  long wallNanos;

  private long began;
  private @Nullable FlightRecording flight;
  private @Nullable StackTraceSampler snapshots;

  ForkDriver(Wire wire, Thread listener, boolean delegates) {
    this.wire = wire;
    this.hooks = bracket(listener);
    this.delegates = delegates;
  }

  private static IterationHooks bracket(Thread listener) {
    CoreContentionProbe.warm();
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

  final ChainedOptionsBuilder onOrder(ChainedOptionsBuilder options) {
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

  /**
   * What so many threads allocated in the calls that were timed, where the bracket is around all of
   * JMH's own code.
   */
  final long bytesOf(IterationResult result, int threads, long setUpBytes) {
    long all =
        hooks.othersBytes()
            + (delegates ? hooks.ownBytes() : 0)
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
      hooks.expect(command);
      begin(params, index);
      if (!delegates) {
        hooks.open();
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
      IterationCommand next = IterationCommand.decode(wire.orders.take());
      if (next.nanos() == IterationCommand.RECORD.nanos()) {
        FlightRecording earlier = flight;
        flight = new FlightRecording();
        if (earlier != null) {
          earlier.discard();
        }
        wire.send(new Event.Finished());
      } else if (next.nanos() == IterationCommand.SNAPSHOTS.nanos()) {
        snapshots = new StackTraceSampler();
        wire.send(new Event.Finished());
      } else if (next.nanos() == IterationCommand.REPORT.nanos()) {
        wire.send(snapshots != null ? snapshots.stop() : requireNonNull(flight).stop());
      } else {
        return next;
      }
    }
  }

  @Override
  public final void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int index, IterationResult result) {
    wallNanos = System.nanoTime() - began;
    if (!delegates) {
      hooks.close();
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
