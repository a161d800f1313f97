package dev.bakeoff.core.internal.faults;

import dev.bakeoff.core.internal.run.plan.Strictness;

/** What a fault leads to. */
public enum FaultOutcome {
  /** The subject is shown as rejected, and the command fails. */
  REJECTED,
  /** It has no time in a ranking, and the others are ranked without it. */
  SKIPPED,
  /** Only the old build was wrong. */
  MENDED,
  /** The old build cannot run it, so it counts as new code. */
  ADDED,
  /** The judge holds the time limit against the other build's time. */
  JUDGED_BY_TIMEOUT,
  /** Nothing is known of a slowdown, which only {@code --fail-unresolved} minds. */
  NOT_COMPARED;

  /** Whether the exit code is 1. */
  public boolean fails(Strictness strictness) {
    return switch (this) {
      case REJECTED -> true;
      case NOT_COMPARED -> strictness == Strictness.FAIL_IF_UNRESOLVED;
      case SKIPPED, MENDED, ADDED, JUDGED_BY_TIMEOUT -> false;
    };
  }

  /** Whether it takes the place of the row among a gate's changes. */
  public boolean replacesRow() {
    return this != ADDED && this != JUDGED_BY_TIMEOUT;
  }
}
