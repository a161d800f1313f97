package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.child.meters.CoreContentionProbe;
import dev.bakeoff.benchmarks.internal.child.meters.StealTimeMeter;
import dev.bakeoff.benchmarks.internal.child.meters.ThreadMeters;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * What the benchmark's thread does just before and just after each iteration, outside JMH's timer.
 */
final class IterationHooks {
  /** Less than this of background work is only the JVM's timers. */
  private static final long IDLE_NANOS = 200_000;

  private static final long PAUSE_NANOS = 500_000;
  private static final long MAX_WAIT_NANOS = 1_000_000_000;

  /** Beside this, one more method call is a third of a percent. */
  private static final double QUICK_NANOS = 500;

  private final ThreadMeters meters;
  private IterationCommand command = new IterationCommand(0, IterationCommand.NEXT, false);
  private ThreadMeters.Work work;

  /** Made by the benchmark's thread, which it watches. */
  private @Nullable StealTimeMeter stealTime;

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

  IterationHooks(ThreadMeters meters) {
    this.meters = meters;
    this.work = meters.work();
  }

  void expect(IterationCommand next) {
    command = next;
  }

  int firstInput(int next) {
    return command.start() == IterationCommand.NEXT ? next : command.start();
  }

  void open() {
    if (command.yields()) {
      heapBytes = Runtime.getRuntime().totalMemory();
      othersBytes = meters.othersBytes();
      probeBefore = CoreContentionProbe.nanos();
      stolenNanos = stolen();
      ownBytes = meters.ownBytes();
    }
  }

  /**
   * The probe comes after the wait, so that the fork's own threads are not taken for a neighbour.
   */
  void close() {
    if (command.yields()) {
      ownBytes = meters.ownBytes() - ownBytes;
      stolenNanos = stolen();
      othersBytes = Math.max(0, meters.othersBytes() - othersBytes);
      heapGrew = Runtime.getRuntime().totalMemory() > heapBytes;
    }
    ThreadMeters.Work before = work;
    // Between the two halves of a turn, the less is done the better.
    if (command.yields() || command.start() == IterationCommand.NEXT) {
      work = meters.work();
    }
    if (command.yields()) {
      // What the fork's own threads took from it is no theft.
      stolenNanos =
          Math.max(0, stolenNanos - Math.abs(work.backgroundNanos() - before.backgroundNanos()));
      awaitQuiet(before.backgroundNanos());
      probeAfter = CoreContentionProbe.nanos();
    }
    compilerNanos = Math.max(0, work.compilerNanos() - before.compilerNanos());
  }

  private long stolen() {
    stealTime = stealTime == null ? new StealTimeMeter() : stealTime;
    return stealTime.lap();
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

  Event.IterationDone result(
      double nanos,
      long calls,
      long spentNanos,
      long fixtureNanos,
      long bytes,
      Map<Long, Long> times) {
    quick |= nanos < QUICK_NANOS && command.start() == IterationCommand.NEXT && !command.yields();
    return new Event.IterationDone(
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
