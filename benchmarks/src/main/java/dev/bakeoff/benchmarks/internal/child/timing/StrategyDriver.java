package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Times a strategy, an {@link IterationCommand} at a time. */
public final class StrategyDriver extends ForkDriver {
  /**
   * The time to aim at for a batch of calls: the timer then adds a fifth of a percent, and a larger
   * batch would push its state out of the caches.
   */
  private static final double BATCH_NANOS = 20_000;

  private static final long MAX_RENEWING_NANOS = 10_000_000;

  private final Job.CallStyle style;
  private final StrategyFixture fixture;

  private StrategyDriver(Job.Measure job, Wire wire, Thread listener) throws Exception {
    super(wire, listener, job.style().threads() == 1);
    this.style = job.style();
    this.fixture = StrategyFixture.install(job, workerRunsHooks ? hooks : null, wire::heartbeat);
    length.keepsAllSamples = true;
  }

  /** Does not return, but throws what the strategy threw. */
  public static Event measure(Job.Measure job, Wire wire, Thread listener) throws Throwable {
    var driver = new StrategyDriver(job, wire, listener);
    driver.run(driver.withCommandedIterations(options(job.style())));
    throw new IllegalStateException("JMH ended before it had measured anything");
  }

  /**
   * JMH's average time is the mean over threads, in which one that a lock starves would count as
   * much as one that does the work.
   */
  static ChainedOptionsBuilder options(Job.CallStyle style) {
    return options(style.batch() > 0 ? FreshCallBenchmark.NAME : CallBenchmark.NAME)
        .threads(style.threads())
        .mode(
            style.metric().isPercentile()
                ? Mode.SampleTime
                : style.threads() > 1 ? Mode.Throughput : Mode.AverageTime);
  }

  @Override
  void begin(IterationParams params, int index) {
    fixture.betweenIterations();
  }

  @Override
  void end(IterationResult result) {
    boolean sampled = style.metric().isPercentile();
    double score = result.getPrimaryResult().getScore();
    double batchNanos = workerRunsHooks || sampled ? score : style.threads() / score;
    long batches = result.getMetadata().getMeasuredOps();
    long renewed = fixture.renewedBytes.getAndSet(0);
    long bytes =
        workerRunsHooks
            ? hooks.ownBytes() + hooks.othersBytes() - renewed
            : allocatedByTimedCalls(result, style.threads(), renewed);
    boolean allTimed = workerRunsHooks && !sampled && style.batch() == 0;
    wire.sendIteration(
        hooks.result(
            batchNanos / fixture.batch,
            batches * fixture.batch,
            allTimed ? (long) (batchNanos * (double) batches) : wallNanos,
            0,
            bytes,
            sampled && command.yields() ? times(result) : Map.of()));
    if (fixture.batch < style.batch()
        && batchNanos < BATCH_NANOS
        && wallNanos < MAX_RENEWING_NANOS * batches) {
      fixture.batch = Math.min(style.batch(), 2 * fixture.batch);
    }
  }

  private static Map<Long, Long> times(IterationResult result) {
    Map<Long, Long> times = new TreeMap<>();
    for (var all = result.getPrimaryResult().getStatistics().getRawData(); all.hasNext(); ) {
      Map.Entry<Double, Long> some = all.next();
      times.put(Math.round(some.getKey()), some.getValue());
    }
    return times;
  }
}
