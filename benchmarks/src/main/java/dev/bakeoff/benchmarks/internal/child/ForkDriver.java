package dev.bakeoff.benchmarks.internal.child;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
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
 * iterations in advance; here the parent orders each one, and ends the JVM once it has enough.
 */
final class ForkDriver implements OutputFormat {
  /** JMH asks for the length at every iteration, so each can have its own. */
  private static final class Length extends TimeValue {
    private static final long serialVersionUID = 1;
    private long nanos = 1;

    Length() {
      super(1, TimeUnit.NANOSECONDS);
    }

    @Override
    public long convertTo(TimeUnit unit) {
      return unit.convert(nanos, TimeUnit.NANOSECONDS);
    }
  }

  private final Wire wire;
  private final Bracket bracket;
  private final Length length = new Length();

  private ForkDriver(Wire wire, Bracket bracket) {
    this.wire = wire;
    this.bracket = bracket;
  }

  /** Does not return, but throws what the strategy threw. */
  static Event measure(Job.Measure job, Wire wire, Thread listener) throws Throwable {
    Probe.warm();
    var driver = new ForkDriver(wire, new Bracket(new Meters(Thread.currentThread(), listener)));
    Stage.set(job, driver.bracket, wire::beat);
    wire.send(Event.Identity.here());
    var options =
        options()
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(1_000_000)
            .measurementTime(driver.length)
            .build();
    try {
      new Runner(options, driver).run();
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
    try {
      Order order = Order.decode(wire.orders.take());
      length.nanos = order.nanos();
      bracket.expect(order);
    } catch (InterruptedException e) {
      throw new IllegalStateException("a strategy interrupted the harness", e);
    }
  }

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int index, IterationResult result) {
    wire.answer(
        bracket.result(
            result.getPrimaryResult().getScore(), result.getMetadata().getMeasuredOps()));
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
