package dev.bakeoff.benchmarks.internal.child;

import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.text.Words;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Tells the parent whose code was running when this JVM hangs or calls {@code System.exit}. */
final class Watchdog {
  private Watchdog() {}

  static void start(UserCodeMonitor monitor, Duration timeout, Wire wire) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    wire.send(
                        new Event.Died(
                            Event.Cause.EXITED, monitor.current(), "called System.exit"))));
    DaemonThreads.start(
        () -> {
          while (true) {
            try {
              LockSupport.parkNanos(20_000_000);
              checkLimit(monitor, timeout, wire);
            } catch (OutOfMemoryError e) {
              // The thread that filled the heap reports it.
            }
          }
        });
  }

  /**
   * Sends a heartbeat only while watched code runs, so the parent sees a hang anywhere else as
   * silence.
   */
  private static void checkLimit(UserCodeMonitor monitor, Duration timeout, Wire wire) {
    UserCodeMonitor.Activity activity = monitor.current();
    if (activity == null) {
      return;
    }
    // A short limit is meant for strategies, not for loading classes or reading a file.
    long limit =
        activity.limit() != null
            ? activity.limit().toNanos()
            : Math.max(timeout.toNanos(), activity.strategy() == null ? 30_000_000_000L : 0);
    if (System.nanoTime() - activity.startNanos() > limit) {
      String detail = "did not finish within " + Words.roughDuration(limit / 1e9);
      wire.finish(new Event.Died(Event.Cause.TIMED_OUT, activity, detail));
    }
    wire.heartbeat();
  }
}
