package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.child.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.core.internal.samples.Timing;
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
record Protocol(
    int operations,
    long shortestNanos,
    boolean resets,
    long ownNanos,
    boolean countsBytes,
    long garbageBytes) {
  static final Protocol PLAIN = ofStrategy(0);

  /** To wait for garbage any longer would cost more than a collector can. */
  private static final double MAX_GARBAGE_NANOS = 2e9;

  /**
   * Long beside the waking of threads, the first calls on a fresh state, or JMH's search for a rate
   * of sampling.
   */
  private static final long LONG_NANOS = 40_000_000;

  /** Long beside the slices in which threads share too few cores. */
  private static final long CROWDED_NANOS = 250_000_000;

  static Protocol ofStrategy(long garbageBytes) {
    return new Protocol(1, 0, false, Long.MAX_VALUE, true, garbageBytes);
  }

  static Protocol of(BenchmarkInfo info, int cores) {
    boolean plain =
        info.loops()
            && info.threads() == 1
            && !info.resets()
            && info.measurement().batchSize() == 1;
    return new Protocol(
        info.operations(),
        plain ? 0 : info.threads() > cores ? CROWDED_NANOS : LONG_NANOS,
        info.resets(),
        info.measurement().nanos(),
        info.loops() && info.measurement().batchSize() == 1,
        0);
  }

  /** How long to measure one that allocates at this rate. A trickle is not worth waiting for. */
  double garbageNanos(double bytesPerNano) {
    double nanos = (double) garbageBytes / bytesPerNano;
    return nanos < 10 * MAX_GARBAGE_NANOS ? Math.min(nanos, MAX_GARBAGE_NANOS) : 0;
  }

  /** A state that is set up for each iteration may not last through a longer one than its own. */
  long length(long wanted, long fixtureNanos) {
    long length = Math.max(wanted, shortestNanos);
    return resets ? Math.min(ownNanos, Math.max(length, fixtureNanos)) : length;
  }

  /** An iteration as it is saved: in operations, and not in calls. */
  Timing.Iteration saved(Event.Ran ran, Timing.@Nullable Turn turn) {
    // A call can be too short for the clock.
    return new Timing.Iteration(
        Math.max(ran.nanos(), 1e-3) / operations, ran.calls() * operations, turn);
  }
}
