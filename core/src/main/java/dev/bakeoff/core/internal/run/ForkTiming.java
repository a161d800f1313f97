package dev.bakeoff.core.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The measurements of one fork.
 *
 * @param warmup the iterations that do not count
 * @param settled whether warm-up ended before its time limit
 * @param allocatedBytes per call
 * @param busyCores its processor time on all threads, over the time that passed
 * @param percentile of its single calls, where one is ranked
 * @param pace null unless it took turns with its rivals
 */
public record ForkTiming(
    List<Iteration> warmup,
    List<Iteration> measured,
    boolean settled,
    @Nullable Double allocatedBytes,
    @Nullable Double busyCores,
    @Nullable Double percentile,
    @Nullable TurnPace pace) {

  public static final double SEVERAL_CORES = 1.25;

  /**
   * One JMH iteration: the mean time of a call, and how many calls it made.
   *
   * @param turn null unless it was a counted turn among rivals
   */
  public record Iteration(double nanos, long calls, @Nullable Turn turn) {
    public double totalNanos() {
      return nanos * (double) calls;
    }
  }

  /**
   * When a turn ran, and what the machine was doing. None of it depends on how fast the turn was.
   *
   * @param number its place among all the turns of its group
   * @param before the nanoseconds that a fixed loop, the probe, took just before it
   * @param stolen the nanoseconds for which other programs had its processor
   */
  public record Turn(int number, long before, long after, long stolen) {
    public Turn {
      if (before <= 0 || after <= 0) {
        throw new IllegalArgumentException("a probe takes some time");
      }
    }

    public long slowerProbe() {
      return Math.max(before, after);
    }

    public long fasterProbe() {
      return Math.min(before, after);
    }
  }

  public ForkTiming {
    warmup = List.copyOf(warmup);
    if (measured.isEmpty()
        || !measured.stream().allMatch(i -> i.nanos() > 0 && i.calls() > 0)
        || !Double.isFinite(mean(measured))
        || (percentile != null && !(percentile > 0 && Double.isFinite(percentile)))) {
      throw new IllegalArgumentException("a fork needs measurements, all above zero");
    }
  }

  /** A fork of which only the mean is known. */
  public static ForkTiming of(double nanos, @Nullable Double allocatedBytes) {
    return new ForkTiming(
        List.of(), List.of(new Iteration(nanos, 1, null)), true, allocatedBytes, null, null, null);
  }

  /**
   * What is ranked: the percentile, or the mean time of a call after warm-up. A minimum would hide
   * garbage collection.
   */
  public double nanos() {
    return percentile != null ? percentile : mean(measured);
  }

  /** Whether other threads did clearly more than a collector's usual share of the work. */
  public boolean usesSeveralCores() {
    return busyCores != null && busyCores > SEVERAL_CORES;
  }

  public long calls() {
    return measured.stream().mapToLong(Iteration::calls).sum();
  }

  /** Total time over total calls. */
  public static double mean(List<Iteration> iterations) {
    double nanos = 0;
    double calls = 0;
    for (Iteration iteration : iterations) {
      nanos += iteration.totalNanos();
      calls += (double) iteration.calls();
    }
    return nanos / calls;
  }
}
