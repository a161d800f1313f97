package dev.bakeoff.benchmarks.internal.child;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.samples.Timing;
import java.util.Collection;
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

/**
 * Runs JMH inside a fresh child JVM, which is the fork. JMH's own forking would need the number of
 * iterations in advance; here each one is seen as it ends, and the JVM halts once there are enough.
 */
final class ForkDriver implements OutputFormat {
  private static final int ITERATION_MILLIS = 25;

  private final Wire wire;
  private final WarmUp warmUp;
  private final Meters meters = new Meters();
  private long compilerNanos;
  private long allocatedBytes;

  private ForkDriver(Wire wire, boolean inTurns) {
    this.warmUp = new WarmUp(inTurns);
    this.wire = wire;
  }

  /** Does not return: it halts with the result, or throws what the strategy threw. */
  static Event measure(Job.Measure job, Wire wire) throws Throwable {
    Stage.set(job, wire::beat);
    var options =
        options()
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(100_000)
            .measurementTime(TimeValue.milliseconds(ITERATION_MILLIS))
            .build();
    try {
      new Runner(options, new ForkDriver(wire, job.inTurns())).run();
    } catch (RunnerException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause;
    }
    throw new IllegalStateException("JMH ended before it had measured anything");
  }

  static ChainedOptionsBuilder options() {
    // The parent holds a lock of its own for the whole race.
    System.setProperty("jmh.ignoreLock", "true");
    return new OptionsBuilder()
        .include(CallBenchmark.class.getName())
        .timeout(TimeValue.days(1))
        .shouldFailOnError(true);
  }

  @Override
  public void iteration(BenchmarkParams benchmark, IterationParams params, int index) {
    if (warmUp.isTakingTurns()) {
      wire.awaitTurn();
    }
    if (index == 1) {
      compilerNanos = meters.compilerNanos();
    }
    allocatedBytes = meters.allocatedBytes();
  }

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int index, IterationResult result) {
    long compiling = meters.compilerNanos() - compilerNanos;
    compilerNanos += compiling;
    long bytes = Math.max(0, meters.allocatedBytes() - allocatedBytes - Meters.HARNESS_BYTES);
    var iteration =
        new Timing.Iteration(
            result.getPrimaryResult().getScore(), result.getMetadata().getMeasuredOps());
    double bytesPerCall = (double) bytes / (double) result.getMetadata().getAllOps();
    Timing done = warmUp.add(new WarmUp.Step(iteration, compiling, bytesPerCall));
    if (done != null) {
      wire.finish(new Event.Measured(done, Event.Identity.here().args()));
    }
    wire.beat();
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
