package dev.bakeoff.core.internal.mutation;

import java.util.function.BooleanSupplier;

/** How long shrinking may go on. */
final class ShrinkBudget {
  private static final int MAX_TRIES = 3_000;
  private static final long MAX_NANOS = 1_500_000_000;

  private final long deadline = System.nanoTime() + SearchTime.limit(MAX_NANOS);
  private int tries;

  boolean isSpent() {
    return tries >= MAX_TRIES || System.nanoTime() > deadline;
  }

  boolean attempt(BooleanSupplier attempt) {
    if (isSpent()) {
      return false;
    }
    tries++;
    return attempt.getAsBoolean();
  }
}
