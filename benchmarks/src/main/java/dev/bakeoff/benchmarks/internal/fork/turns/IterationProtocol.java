package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.Metric;
import org.jspecify.annotations.Nullable;

/**
 * The constraints on the iterations of one subject: how short and how long they may be, and what is
 * counted in them.
 *
 * @param operations how many it counts for each call
 * @param shortestNanos of an iteration that counts
 * @param resets whether each iteration has a set-up or a tear-down of the user's
 * @param ownNanos the length of an iteration that it was written for
 * @param countsBytes false where JMH's own allocation would swamp the subject's
 * @param leastNanos for which it is measured in a fork, so that it meets its deferred work
 * @param garbageBytes where collectors are compared, what it should allocate for them to have their
 *     share of the time
 */
public record IterationProtocol(
    int operations,
    long shortestNanos,
    boolean resets,
    long ownNanos,
    boolean countsBytes,
    long leastNanos,
    long garbageBytes,
    Metric metric) {
  public static final IterationProtocol PLAIN = ofStrategy(1, Metric.MEAN, 0, 0);

  /** The longest that a fork runs just to make the collector work. */
  private static final double MAX_GARBAGE_NANOS = 2e9;

  /**
   * The shortest iteration where its start has a cost: waking threads, the first calls on fresh
   * state, or JMH finding a sampling rate.
   */
  private static final long LONG_NANOS = 40_000_000;

  /** The shortest iteration with more threads than cores: many of the scheduler's time slices. */
  private static final long OVERSUBSCRIBED_NANOS = 250_000_000;

  /**
   * The time allowed for three times the calls that a percentile needs. For the bare minimum of
   * calls, the limit is {@link #MAX_SAMPLING_NANOS}.
   */
  private static final double PERCENTILE_NANOS = 2e9;

  private static final double MAX_SAMPLING_NANOS = 12e9;

  /** In sample mode, JMH allocates its histogram among the calls. */
  public static IterationProtocol ofStrategy(
      int threads, Metric metric, long leastNanos, long garbageBytes) {
    return new IterationProtocol(
        1,
        threads == 1 && !metric.isPercentile() ? 0 : longNanos(threads),
        false,
        Long.MAX_VALUE,
        metric == Metric.MEAN,
        leastNanos,
        garbageBytes,
        metric);
  }

  private static long longNanos(int threads) {
    return threads > Runtime.getRuntime().availableProcessors() ? OVERSUBSCRIBED_NANOS : LONG_NANOS;
  }

  public static IterationProtocol of(BenchmarkInfo info) {
    boolean plain =
        info.timesALoop()
            && info.threads() == 1
            && !info.hasIterationFixture()
            && info.measurement().batchSize() == 1;
    return new IterationProtocol(
        info.operations(),
        plain ? 0 : longNanos(info.threads()),
        info.hasIterationFixture(),
        info.measurement().nanos(),
        info.timesALoop() && info.measurement().batchSize() == 1,
        0,
        0,
        Metric.MEAN);
  }

  /**
   * How long to measure a subject with this time for a call, to get enough calls for the
   * percentile; 0 for other metrics.
   */
  double nanosNeededForPercentile(double nanosPerCall) {
    double needed = 1.05 * (double) metric.leastCalls() * nanosPerCall;
    return !metric.isPercentile() || Double.isNaN(needed)
        ? 0
        : needed > MAX_SAMPLING_NANOS
            ? PERCENTILE_NANOS
            : Math.max(needed, Math.min(3 * needed, PERCENTILE_NANOS));
  }

  /**
   * How long a subject that allocates at this rate needs to reach {@code garbageBytes}; 0 if that
   * would take far too long.
   */
  double nanosNeededForGarbage(double bytesPerNano) {
    double nanos = (double) garbageBytes / bytesPerNano;
    return nanos < 10 * MAX_GARBAGE_NANOS ? Math.min(nanos, MAX_GARBAGE_NANOS) : 0;
  }

  /**
   * The length of an iteration. With a set-up for each, it is never longer than the benchmark's
   * own, which its state may not outlast.
   */
  public long length(long wanted, long fixtureNanos) {
    long length = Math.max(wanted, shortestNanos);
    return resets ? Math.min(ownNanos, Math.max(length, fixtureNanos)) : length;
  }

  /** An iteration as it is saved: in operations, and not in calls. */
  public ForkTiming.Iteration saved(Event.IterationDone ran, ForkTiming.@Nullable Turn turn) {
    // A call can be too short for the clock.
    return new ForkTiming.Iteration(
        Math.max(ran.nanos(), 1e-3) / operations, ran.calls() * operations, turn);
  }
}
