package dev.bakeoff.core.internal.samples;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One JVM's measurements of one strategy. This, not the iteration, is the unit of evidence.
 *
 * @param round forks of one round ran back to back, and so met much the same noise
 * @param seconds from launch to exit; null for imported results
 * @param warmup the iterations that do not count
 * @param settled whether warm-up ended before its time limit
 * @param allocatedBytes per call
 */
public record Fork(
    int round,
    @Nullable Double seconds,
    List<Iteration> warmup,
    List<Iteration> measured,
    boolean settled,
    @Nullable Double allocatedBytes) {

  /** One JMH iteration: the mean time of a call, and how many calls it made. */
  public record Iteration(double nanos, long calls) implements Serializable {}

  public Fork {
    if (measured.isEmpty()
        || !measured.stream().allMatch(i -> i.nanos() > 0 && i.calls() > 0)
        || !Double.isFinite(mean(measured))) {
      throw new IllegalArgumentException("a fork needs measurements, all above zero");
    }
  }

  /** The mean time of a call after warm-up. A minimum would hide garbage collection. */
  public double nanos() {
    return mean(measured);
  }

  /** Total time over total calls. */
  public static double mean(List<Iteration> iterations) {
    double nanos = 0;
    double calls = 0;
    for (Iteration iteration : iterations) {
      nanos += iteration.nanos() * (double) iteration.calls();
      calls += (double) iteration.calls();
    }
    return nanos / calls;
  }
}
