package dev.bakeoff.benchmarks.internal.child;

import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * What the benchmark's thread does just before and just after each iteration, outside JMH's timer.
 */
final class Bracket {
  /** Less than this of background work is only the JVM's timers. */
  private static final long IDLE_NANOS = 200_000;

  private static final long PAUSE_NANOS = 500_000;
  private static final long MAX_WAIT_NANOS = 1_000_000_000;

  /** Beside this, one more method call is a third of a percent. */
  private static final double QUICK_NANOS = 500;

  private final Meters meters;
  private Order order = new Order(0, Order.NEXT, false);
  private Meters.Work work;

  /** Made by the benchmark's thread, which it watches. */
  private @Nullable Theft theft;

  private long probeBefore;
  private long probeAfter;
  private long stolenNanos;
  private long compilerNanos;
  private long ownBytes;
  private long othersBytes;
  private long heapBytes;
  private boolean heapGrew;
  private boolean restless;
  private boolean quick;

  Bracket(Meters meters) {
    this.meters = meters;
    this.work = meters.work();
  }

  void expect(Order next) {
    order = next;
  }

  int firstInput(int next) {
    return order.start() == Order.NEXT ? next : order.start();
  }

  void open() {
    if (order.yields()) {
      heapBytes = Runtime.getRuntime().totalMemory();
      othersBytes = meters.othersBytes();
      probeBefore = Probe.nanos();
      stolenNanos = stolen();
      ownBytes = meters.ownBytes();
    }
  }

  /**
   * The probe comes after the wait, so that the fork's own threads are not taken for a neighbour.
   */
  void close() {
    if (order.yields()) {
      ownBytes = meters.ownBytes() - ownBytes;
      stolenNanos = stolen();
      othersBytes = Math.max(0, meters.othersBytes() - othersBytes);
      heapGrew = Runtime.getRuntime().totalMemory() > heapBytes;
    }
    Meters.Work before = work;
    // Between the two halves of a turn, the less is done the better.
    if (order.yields() || order.start() == Order.NEXT) {
      work = meters.work();
    }
    if (order.yields()) {
      // What the fork's own threads took from it is no theft.
      stolenNanos =
          Math.max(0, stolenNanos - Math.abs(work.backgroundNanos() - before.backgroundNanos()));
      awaitQuiet(before.backgroundNanos());
      probeAfter = Probe.nanos();
    }
    compilerNanos = Math.max(0, work.compilerNanos() - before.compilerNanos());
  }

  private long stolen() {
    theft = theft == null ? new Theft() : theft;
    return theft.lap();
  }

  /** A collector or a compiler that went on would slow the rival whose turn is next. */
  private void awaitQuiet(long since) {
    long backgroundNanos = since;
    long deadline = System.nanoTime() + MAX_WAIT_NANOS;
    while (!restless && Math.abs(work.backgroundNanos() - backgroundNanos) > IDLE_NANOS) {
      backgroundNanos = work.backgroundNanos();
      LockSupport.parkNanos(PAUSE_NANOS);
      work = meters.work();
      restless = System.nanoTime() > deadline;
    }
  }

  /** Whether its calls became very short during the warm-up. */
  boolean isQuick() {
    return quick;
  }

  /** What the thread that opened and closed it allocated in between. */
  long ownBytes() {
    return ownBytes;
  }

  /** And what all others did, but for the harness's. */
  long othersBytes() {
    return othersBytes;
  }

  Event.Ran result(
      double nanos,
      long calls,
      long spentNanos,
      long fixtureNanos,
      long bytes,
      Map<Long, Long> times) {
    quick |= nanos < QUICK_NANOS && order.start() == Order.NEXT && !order.yields();
    return new Event.Ran(
        nanos,
        calls,
        spentNanos,
        fixtureNanos,
        probeBefore,
        probeAfter,
        stolenNanos,
        compilerNanos,
        Math.max(0, bytes),
        times,
        heapGrew,
        restless);
  }
}
