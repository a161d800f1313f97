package dev.bakeoff.core.internal.mutation;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Limits the work that shrinking one input may take. It is counted, so that the result does not
 * depend on the machine's load. The clock only stops strategies that are very slow.
 */
public final class ShrinkBudget {
  /** In parts of inputs that are tried. */
  private static final long WORK = 2_000_000;

  private static final int WORK_OF_A_TRY = 100;
  private static final int STEPS_IN_A_PART = 200;
  private static final Duration MAX_TIME = Duration.ofSeconds(10);

  private final LongSupplier clock;
  private final LongSupplier steps;
  private final long deadline;
  private final long stepsBefore;
  private long work;

  /**
   * Begins now.
   *
   * @param steps all that the user's code has taken, where that is traced
   */
  public ShrinkBudget(LongSupplier clock, LongSupplier steps) {
    this.clock = clock;
    this.steps = steps;
    this.deadline = clock.getAsLong() + MAX_TIME.toNanos();
    this.stepsBefore = steps.getAsLong();
  }

  public boolean isSpent() {
    return work + (steps.getAsLong() - stepsBefore) / STEPS_IN_A_PART > WORK
        || clock.getAsLong() > deadline;
  }

  /** Tries an input of so many parts. Returns false without trying once the budget is spent. */
  public boolean attempt(int parts, BooleanSupplier attempt) {
    if (isSpent()) {
      return false;
    }
    work += WORK_OF_A_TRY + parts;
    return attempt.getAsBoolean();
  }
}
