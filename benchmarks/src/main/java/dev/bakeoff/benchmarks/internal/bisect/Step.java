package dev.bakeoff.benchmarks.internal.bisect;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One candidate of a bisection, held against the good build.
 *
 * @param candidate a commit's full hash, or a version
 * @param ratio its time over the good build's, or its bytes where those are sought, with the 95%
 *     range
 * @param detail why it was skipped
 */
public record Step(
    String candidate,
    Kind verdict,
    @Nullable Double ratio,
    @Nullable Double ratioLow,
    @Nullable Double ratioHigh,
    @Nullable String detail) {
  /** What a candidate was found to be. */
  public enum Kind {
    GOOD,
    BAD,
    UNRESOLVED,
    /** It does not build, does not run, or gives other answers. */
    SKIPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Step skipped(String candidate, String why) {
    return new Step(candidate, Kind.SKIPPED, null, null, null, why);
  }
}
