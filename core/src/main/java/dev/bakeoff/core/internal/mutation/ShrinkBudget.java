package dev.bakeoff.core.internal.mutation;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Limits the number of tries and the time that shrinking one input may take. */
public final class ShrinkBudget {
  private final LongSupplier clock;
  private final long deadline;
  private int triesLeft;

  private ShrinkBudget(LongSupplier clock, int tries, Duration time) {
    this.clock = clock;
    this.deadline = clock.getAsLong() + SearchTime.limit(time.toNanos());
    this.triesLeft = tries;
  }

  /** For an input that is small already. */
  static ShrinkBudget brief(LongSupplier clock) {
    return new ShrinkBudget(clock, 3_000, Duration.ofMillis(1_500));
  }

  /** For what jqwik draws and for sequences of operations, which may begin very long. */
  public static ShrinkBudget ample(LongSupplier clock) {
    return new ShrinkBudget(clock, 50_000, Duration.ofSeconds(10));
  }

  public boolean isSpent() {
    return triesLeft == 0 || clock.getAsLong() > deadline;
  }

  /** Returns false without trying once the budget is spent. */
  public boolean attempt(BooleanSupplier attempt) {
    if (isSpent()) {
      return false;
    }
    triesLeft--;
    return attempt.getAsBoolean();
  }
}
