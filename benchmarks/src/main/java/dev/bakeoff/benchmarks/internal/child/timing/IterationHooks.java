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
  /** Background threads that used less processor time than this were idle but for timers. */
  private static final long IDLE_NANOS = 200_000;

  private static final long PAUSE_NANOS = 500_000;
  private static final long MAX_WAIT_NANOS = 1_000_000_000;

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
  private boolean backgroundNeverIdle;
  private long beganAt;
  private long cpuNanos;
  private double busyCores;

  IterationHooks(ThreadMeters meters) {
    this.meters = meters;
    this.work = meters.work();
  }

  void setCommand(IterationCommand next) {
    command = next;
  }

  int firstInput(int next) {
    return command.start() == IterationCommand.NEXT ? next : command.start();
  }

  void beforeIteration() {
    if (command.yields()) {
      heapBytes = Runtime.getRuntime().totalMemory();
      othersBytes = meters.othersBytes();
      cpuNanos = meters.work().programNanos();
      beganAt = System.nanoTime();
      probeBefore = CoreContentionProbe.nanos();
      stolenNanos = stolenSinceLastCall();
      ownBytes = meters.ownBytes();
    }
  }

  /**
   * The contention probe runs after the wait for background threads, which would otherwise look
   * like another program on the core.
   */
  void afterIteration() {
    if (command.yields()) {
      ownBytes = meters.ownBytes() - ownBytes;
      stolenNanos = stolenSinceLastCall();
      othersBytes = Math.max(0, meters.othersBytes() - othersBytes);
      heapGrew = Runtime.getRuntime().totalMemory() > heapBytes;
    }
    ThreadMeters.Work before = work;
    // Not in the middle of a turn, where any extra work would disturb the second half.
    if (command.yields() || command.start() == IterationCommand.NEXT) {
      work = meters.work();
    }
    if (command.yields()) {
      busyCores =
          (double) Math.max(0, work.programNanos() - cpuNanos)
              / (double) (System.nanoTime() - beganAt);
      // Time lost to the fork's own threads is not steal time.
      stolenNanos =
          Math.max(0, stolenNanos - Math.abs(work.backgroundNanos() - before.backgroundNanos()));
      awaitIdleBackground(before.backgroundNanos());
      probeAfter = CoreContentionProbe.nanos();
    }
    compilerNanos = Math.max(0, work.compilerNanos() - before.compilerNanos());
  }

  private long stolenSinceLastCall() {
    stealTime = stealTime == null ? new StealTimeMeter() : stealTime;
    return stealTime.sinceLastCall();
  }

  /** Waits for the collector and the compilers, which would slow the fork whose turn is next. */
  private void awaitIdleBackground(long since) {
    long backgroundNanos = since;
    long deadline = System.nanoTime() + MAX_WAIT_NANOS;
    while (!backgroundNeverIdle
        && Math.abs(work.backgroundNanos() - backgroundNanos) > IDLE_NANOS) {
      backgroundNanos = work.backgroundNanos();
      LockSupport.parkNanos(PAUSE_NANOS);
      work = meters.work();
      backgroundNeverIdle = System.nanoTime() > deadline;
    }
  }

  /** What the thread that runs the hooks allocated during the iteration. */
  long ownBytes() {
    return ownBytes;
  }

  /** What all other threads allocated during the iteration, apart from the harness's. */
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

    return new Event.IterationDone(
        nanos,
        calls,
        spentNanos,
        fixtureNanos,
        probeBefore,
        probeAfter,
        stolenNanos,
        compilerNanos,
        busyCores,
        Math.max(0, bytes),
        times,
        heapGrew,
        backgroundNeverIdle);
  }
}
