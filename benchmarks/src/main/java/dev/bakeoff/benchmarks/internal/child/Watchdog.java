package dev.bakeoff.benchmarks.internal.child;

import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.text.Words;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Tells the parent whose code was running when this JVM hangs or calls {@code System.exit}. */
final class Watchdog implements Runnable {
  private static final long TICK_NANOS = 20_000_000;

  /** A thread that waits for input looks as if it ran, and takes no processor time. */
  private static final int MAX_WAITING_FACTOR = 20;

  private final UserCodeMonitor monitor;
  private final Duration timeout;
  private final Wire wire;
  private final Thread worker = Thread.currentThread();
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  private UserCodeMonitor.@Nullable Activity watched;

  /** The time of that activity, without what it spent waiting for a core. */
  private long ownNanos;

  private long lastCpuNanos;

  private Watchdog(UserCodeMonitor monitor, Duration timeout, Wire wire) {
    this.monitor = monitor;
    this.timeout = timeout;
    this.wire = wire;
  }

  /** Watches the thread that calls this. */
  static void start(UserCodeMonitor monitor, Duration timeout, Wire wire) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    wire.send(
                        new Event.Died(
                            Event.Cause.EXITED, monitor.current(), "called System.exit"))));
    DaemonThreads.start(new Watchdog(monitor, timeout, wire));
  }

  @Override
  public void run() {
    while (true) {
      try {
        LockSupport.parkNanos(TICK_NANOS);
        checkLimit();
      } catch (OutOfMemoryError e) {
        // The thread that filled the heap reports it.
      }
    }
  }

  /**
   * Sends a heartbeat only while watched code runs, so the parent sees a hang anywhere else as
   * silence.
   */
  @SuppressWarnings({"ReferenceEquality", "NonAtomicVolatileUpdate"}) // No other thread writes.
  private void checkLimit() {
    UserCodeMonitor.Activity activity = monitor.current();
    long cpuNanos = threads.getThreadCpuTime(worker.getId());
    long tick = worker.getState() == Thread.State.RUNNABLE ? cpuNanos - lastCpuNanos : TICK_NANOS;
    lastCpuNanos = cpuNanos;
    ownNanos = activity == watched ? ownNanos + tick : 0;
    watched = activity;
    if (activity == null) {
      return;
    } else if (activity.strategy() != null) {
      monitor.strategyNanos += tick;
    }
    long waited = System.nanoTime() - activity.startNanos();
    // The usual limit is meant for strategies, not for loading classes or reading a file.
    long limit =
        activity.limit() != null
            ? activity.limit().toNanos()
            : Math.max(timeout.toNanos(), activity.strategy() == null ? 30_000_000_000L : 0);
    // A shorter one is the search's own, which the machine's load must not trip.
    if (limit < timeout.toNanos()
        ? ownNanos > limit || waited > MAX_WAITING_FACTOR * limit
        : waited > limit) {
      String detail = "did not finish within " + Words.roughDuration(limit / 1e9);
      wire.finish(new Event.Died(Event.Cause.TIMED_OUT, activity, detail));
    }
    wire.heartbeat();
  }
}
