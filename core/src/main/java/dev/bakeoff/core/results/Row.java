package dev.bakeoff.core.results;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * One line of a ranking. What is unknown is null.
 *
 * @param allocatedBytes by one call, on any thread, without the problem's copy of the input
 * @param retainedBytes by what was prepared for one input, or by a stateful strategy's structure
 * @param cpuNanos the processor time of a call, on all threads
 * @param leakedBytes what a call leaves reachable, on average; null unless that is shown
 * @param nanosLow with {@code nanosHigh}, a plain 95% interval for this row's own time
 * @param ratioLow with {@code ratioHigh}, a 95% interval, which the verdict never contradicts
 */
public record Row(
    String id,
    String strategy,
    @Nullable String jvm,
    double nanos,
    @Nullable Double nanosLow,
    @Nullable Double nanosHigh,
    double ratio,
    @Nullable Double ratioLow,
    @Nullable Double ratioHigh,
    Verdict verdict,
    int forks,
    @Nullable Double allocatedBytes,
    boolean prepared,
    @Nullable Long retainedBytes,
    @Nullable Double cpuNanos,
    @Nullable Double leakedBytes) {

  /** A row whose processor time and leaks are unknown. */
  public Row(
      String id,
      String strategy,
      @Nullable String jvm,
      double nanos,
      @Nullable Double nanosLow,
      @Nullable Double nanosHigh,
      double ratio,
      @Nullable Double ratioLow,
      @Nullable Double ratioHigh,
      Verdict verdict,
      int forks,
      @Nullable Double allocatedBytes,
      boolean prepared,
      @Nullable Long retainedBytes) {
    this(
        id,
        strategy,
        jvm,
        nanos,
        nanosLow,
        nanosHigh,
        ratio,
        ratioLow,
        ratioHigh,
        verdict,
        forks,
        allocatedBytes,
        prepared,
        retainedBytes,
        null,
        null);
  }

  /** Allocated plus retained. */
  public @Nullable Double memoryBytes() {
    return allocatedBytes == null ? null : allocatedBytes + requireNonNullElse(retainedBytes, 0L);
  }
}
