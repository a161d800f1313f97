package dev.bakeoff.core.results;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one row between an old build and a new one.
 *
 * @param ratio new time over old; null if the row is in only one of them, or one of them timed out
 * @param allocatedRatio the same for the bytes that a call allocates, counting fewer than 8 as 8;
 *     null if they were not counted
 */
public record Change(
    String problem,
    @Nullable String workload,
    @Nullable Long size,
    String mode,
    Map<String, String> params,
    int threads,
    String metric,
    String id,
    @Nullable Double ratio,
    @Nullable Double ratioLow,
    @Nullable Double ratioHigh,
    Kind verdict,
    @Nullable Double allocatedRatio) {
  /** One whose bytes were not counted. */
  public Change(
      String problem,
      @Nullable String workload,
      @Nullable Long size,
      String mode,
      Map<String, String> params,
      int threads,
      String metric,
      String id,
      @Nullable Double ratio,
      @Nullable Double ratioLow,
      @Nullable Double ratioHigh,
      Kind verdict) {
    this(
        problem, workload, size, mode, params, threads, metric, id, ratio, ratioLow, ratioHigh,
        verdict, null);
  }

  /** What has been shown about a change. */
  public enum Kind {
    /** Shown to be slower, or to allocate more, by more than the threshold for that. */
    REGRESSED,
    /** Shown not to be. */
    WITHIN,
    /** Shown to be faster, and estimated to be so by more than the threshold. */
    IMPROVED,
    UNRESOLVED,
    ADDED,
    REMOVED,
    /** It can reach no code that differs, and was not timed. */
    UNCHANGED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
