package dev.bakeoff.app.internal;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for an event, so that a test passes however slow or busy the machine is. */
final class Await {
  /** Only ends a test whose event will never come. No passing test waits this long. */
  static final Duration GIVE_UP = Duration.ofMinutes(5);

  private Await() {}

  static void until(BooleanSupplier happened, Supplier<String> complaint)
      throws InterruptedException {
    long deadline = System.nanoTime() + GIVE_UP.toNanos();
    // Each look costs processor time that the awaited work could use, so they become rarer.
    for (long pause = 10; !happened.getAsBoolean(); pause = Math.min(200, 2 * pause)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError(complaint.get());
      }
      Thread.sleep(pause);
    }
  }
}
