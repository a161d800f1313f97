package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * What a case is judged by, apart from its samples. They are saved with it, so that a merge with
 * other runs changes no verdict.
 *
 * @param margin a fraction: 0.05 means that times within 5% are as good as equal
 * @param failAbove the slowdown from old to new that is put up with; null for the margin
 * @param failAboveAlloc the same for the bytes that a call allocates; null if they are not gated
 * @param paired whether forks ran in shared rounds; not so for imported results
 * @param changes how many changes from old to new the whole plan compares
 * @param legacy set if it was saved in format 1 or 2
 * @param unchanged whether it can reach no code that differs between two builds, and so is not
 *     timed
 */
public record VerdictRules(
    double margin,
    @Nullable Double failAbove,
    @Nullable Double failAboveAlloc,
    boolean paired,
    long changes,
    @Nullable LegacyRules legacy,
    Boolean unchanged) {
  public static final double DEFAULT_MARGIN = 0.05;

  public VerdictRules {
    unchanged = requireNonNullElse(unchanged, false);
    if (!(margin >= 0 && (failAbove == null || failAbove >= 0) && changes >= 1)) {
      throw new IllegalArgumentException("these rules cannot be applied");
    }
  }

  public static VerdictRules race(double margin, @Nullable Double failAbove) {
    return new VerdictRules(margin, failAbove, null, true, 1, null, false);
  }

  /** For forks that ran at different times, and are looked at once. */
  public static VerdictRules unpaired(double margin, @Nullable Double failAbove) {
    return new VerdictRules(margin, failAbove, null, false, 1, null, false);
  }

  public static VerdictRules of(LegacyRules saved) {
    return new VerdictRules(
        saved.margin(), saved.failAbove(), null, saved.paired(), 1, saved, false);
  }

  /** Divides the risk of a false alarm among all the changes of a plan (Bonferroni). */
  public VerdictRules withRiskSharedAmong(long count) {
    return new VerdictRules(
        margin,
        failAbove,
        failAboveAlloc,
        paired,
        Math.max(1, count),
        legacy == null ? null : legacy.withRiskSharedAmong(count),
        unchanged);
  }

  public VerdictRules withMargin(double other) {
    return new VerdictRules(other, failAbove, failAboveAlloc, paired, changes, legacy, unchanged);
  }

  public VerdictRules asUnchanged() {
    return new VerdictRules(margin, failAbove, failAboveAlloc, paired, changes, legacy, true);
  }

  public VerdictRules withFailAboveAlloc(@Nullable Double growth) {
    return new VerdictRules(margin, failAbove, growth, paired, changes, legacy, unchanged);
  }

  public double threshold() {
    return requireNonNullElse(failAbove, margin);
  }
}
