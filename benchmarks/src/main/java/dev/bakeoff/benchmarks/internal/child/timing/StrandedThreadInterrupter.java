package dev.bakeoff.benchmarks.internal.child.timing;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Ends an iteration of a {@code @Group} in which one thread is left waiting for another that has
 * finished, as a consumer is for its producer. JMH would interrupt it only after its timeout, which
 * is minutes, and would then interrupt a slow tear-down too.
 */
final class StrandedThreadInterrupter implements Runnable {
  private static final long GRACE_NANOS = 100_000_000;

  private volatile boolean watching;
  private volatile long due;

  /** An iteration begins that should take this long. */
  void expect(long nanos) {
    due = System.nanoTime() + nanos + GRACE_NANOS;
    watching = true;
  }

  void ended() {
    watching = false;
  }

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(GRACE_NANOS / 2);
      if (watching && System.nanoTime() - due > 0) {
        interruptStranded();
      }
    }
  }

  /** Once one thread waits to tear down, all are past their timed calls and none tears down yet. */
  private static void interruptStranded() {
    Map<Thread, StackTraceElement[]> workers = new HashMap<>(Thread.getAllStackTraces());
    workers.keySet().removeIf(thread -> !thread.getName().contains("-jmh-worker-"));
    if (workers.values().removeIf(StrandedThreadInterrupter::waitsToTearDown)) {
      workers.keySet().stream()
          .filter(thread -> thread.getState() != Thread.State.RUNNABLE)
          .filter(thread -> FixtureLocator.current() == null)
          .forEach(Thread::interrupt);
    }
  }

  private static boolean waitsToTearDown(StackTraceElement[] stack) {
    return Stream.of(stack).anyMatch(frame -> frame.getMethodName().equals("preTearDown"));
  }
}
