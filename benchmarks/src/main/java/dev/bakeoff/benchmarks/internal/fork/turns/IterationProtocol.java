package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Metric;
import org.jspecify.annotations.Nullable;

/**
 * How the iterations of a subject must be run for them to mean what they should.
 *
 * @param operations how many it counts for each call
 * @param shortestNanos of an iteration that counts
 * @param resets whether each iteration has a set-up or a tear-down of the user's
 * @param ownNanos the length of an iteration that it was written for
 * @param countsBytes false where JMH's own allocation would drown its
 * @param garbageBytes where collectors are compared, what it should allocate for them to have their
 *     share of the time
 */
public record IterationProtocol(
    int operations,
    long shortestNanos,
    boolean resets,
    long ownNanos,
    boolean countsBytes,
    long garbageBytes,
    Metric metric) {
  public static final IterationProtocol PLAIN = ofStrategy(1, Metric.MEAN, 0);

  /** To wait for garbage any longer would cost more than a collector can. */
  private static final double MAX_GARBAGE_NANOS = 2e9;

  /**
   * Long beside the waking of threads, the first calls on a fresh state, or JMH's search for a rate
   * of sampling.
   */
  private static final long LONG_NANOS = 40_000_000;

  /** Long beside the slices in which threads share too few cores. */
  private static final long CROWDED_NANOS = 250_000_000;

  /**
   * A percentile is worth this much time for three times the calls that it needs, and far more for
   * just those.
   */
  private static final double SHARPENING_NANOS = 2e9;

  private static final double MAX_SAMPLING_NANOS = 12e9;

  /** In sample mode, JMH allocates its histogram among the calls. */
  public static IterationProtocol ofStrategy(int threads, Metric metric, long garbageBytes) {
    return new IterationProtocol(
        1,
        threads == 1 && !metric.isPercentile() ? 0 : longNanos(threads),
        false,
        Long.MAX_VALUE,
        metric == Metric.MEAN,
        garbageBytes,
        metric);
  }

  private static long longNanos(int threads) {
    return threads > Runtime.getRuntime().availableProcessors() ? CROWDED_NANOS : LONG_NANOS;
  }

  public static IterationProtocol of(BenchmarkInfo info) {
    boolean plain =
        info.loops()
            && info.threads() == 1
            && !info.resets()
            && info.measurement().batchSize() == 1;
    return new IterationProtocol(
        info.operations(),
        plain ? 0 : longNanos(info.threads()),
        info.resets(),
        info.measurement().nanos(),
        info.loops() && info.measurement().batchSize() == 1,
        0,
        Metric.MEAN);
  }

  /**
   * How long to measure one that makes a call this often, for a percentile. Where that is out of
   * reach it is not tried.
   */
  double samplingNanos(double nanosPerCall) {
    double needed = 1.05 * (double) metric.leastCalls() * nanosPerCall;
    return !metric.isPercentile() || Double.isNaN(needed)
        ? 0
        : needed > MAX_SAMPLING_NANOS
            ? SHARPENING_NANOS
            : Math.max(needed, Math.min(3 * needed, SHARPENING_NANOS));
  }

  /** How long to measure one that allocates at this rate. A trickle is not worth waiting for. */
  double garbageNanos(double bytesPerNano) {
    double nanos = (double) garbageBytes / bytesPerNano;
    return nanos < 10 * MAX_GARBAGE_NANOS ? Math.min(nanos, MAX_GARBAGE_NANOS) : 0;
  }

  /** A state that is set up for each iteration may not last through a longer one than its own. */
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
