package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.results.Change;
import org.jspecify.annotations.Nullable;

/**
 * Whether a command or a build passes.
 *
 * @param remark what to say of that, where the report does not
 */
public record Conclusion(Kind kind, @Nullable String remark) {
  public enum Kind {
    FINE,
    NO,
    BAD_INPUT
  }

  /** When a change from an old build to a new one fails. */
  public enum Strictness {
    NEVER,
    IF_SHOWN,
    UNLESS_EXCLUDED;

    public static Strictness of(@Nullable Double failAbove, boolean failUnresolved) {
      return failUnresolved ? UNLESS_EXCLUDED : failAbove != null ? IF_SHOWN : NEVER;
    }
  }

  public static Conclusion ofCheck(Report report) {
    return report.passed().stream().anyMatch(passed -> passed.inputs() == 0)
        ? new Conclusion(Kind.BAD_INPUT, null)
        : of(report, false);
  }

  /**
   * How a race ends.
   *
   * @param gate null unless there is an old build
   */
  public static Conclusion ofRace(Run run, Report report, @Nullable Strictness gate) {
    if (report.isEmpty() && !run.plan().shards().isEmpty()) {
      // The other shards may have plenty, and report will tell.
      return new Conclusion(Kind.FINE, "This shard had nothing to compare.");
    } else if (report.isEmpty()
        && run.plan().cases().stream().anyMatch(RaceCase::ofSuite)
        && !report.skipped().isEmpty()) {
      return new Conclusion(
          Kind.BAD_INPUT, "no benchmark could be " + (gate == null ? "measured" : "compared"));
    }
    return gate == null ? of(report, false) : ofGate(report, gate);
  }

  public static Conclusion ofGate(Report report, Strictness gate) {
    if (report.comparesNothing()) {
      return new Conclusion(
          Kind.BAD_INPUT,
          "nothing was compared: old and new have no strategy, workload and size in common");
    }
    return of(
        report,
        (gate != Strictness.NEVER && report.has(Change.Kind.REGRESSED))
            || (gate == Strictness.UNLESS_EXCLUDED && report.has(Change.Kind.UNRESOLVED)));
  }

  public static Conclusion ofSaved(Run run, Report report) {
    // No shard can tell by itself that its whole plan came to nothing.
    boolean sharded = !run.plan().shards().isEmpty();
    if (report.gaps() != null || (sharded && report.isEmpty())) {
      return new Conclusion(Kind.BAD_INPUT, null);
    }
    // The job that merges shards is the one that a pull request waits for.
    return of(
        report,
        sharded
            && report.has(Change.Kind.REGRESSED)
            && run.plan().cases().stream()
                .anyMatch(raceCase -> raceCase.rules().failAbove() != null));
  }

  private static Conclusion of(Report report, boolean slower) {
    return new Conclusion(slower || !report.rejected().isEmpty() ? Kind.NO : Kind.FINE, null);
  }
}
