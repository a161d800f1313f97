package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds work that a strategy defers, and memory that it leaks. Either needs state that moves on
 * from call to call, so only a strategy with such state gets the long run that shows them.
 */
final class HiddenCostDetector {
  /** The long run has two halves of this length. A leak must show in both. */
  private static final long HALF_NANOS = 1_000_000_000;

  private static final int MAX_INPUTS = 8;
  private static final long BATCH_NANOS = 10_000_000;

  /** A long run would have hardly more calls than a fork. */
  private static final long MAX_CALL_NANOS = 250_000_000;

  /** A stall outlasts a fork's measuring, and is this many times as long as the batch before it. */
  private static final long STALL_NANOS = 100_000_000;

  private static final double STALL_FACTOR = 5;
  private static final double MIN_STALLED_SHARE = 0.1;
  private static final long MIN_LEAK_BYTES = 64 << 10;

  private final CheckedStrategy check;
  private final InputOrigin origin;
  private final List<Object> inputs;
  private final List<CheckedStrategy.Reply> prepared;

  private int passesInBatch = 1;
  private double usualPassNanos = Double.POSITIVE_INFINITY;
  private long calls;
  private long nanos;
  private long stalledNanos;
  private int stalls;

  private HiddenCostDetector(CheckedStrategy check, List<Object> inputs, InputOrigin origin) {
    this.check = check;
    this.origin = origin;
    this.inputs = inputs;
    this.prepared = inputs.stream().map(input -> check.prepare(input, origin)).toList();
  }

  /**
   * @param pool makes the inputs of a pool of this size, which the strategy has passed
   */
  static HiddenCosts find(
      CheckedStrategy check,
      IntFunction<Object> pool,
      int size,
      InputOrigin origin,
      CrossCheck.Host host) {
    long callNanos = 1 + check.stats.nanos / Math.max(1, check.stats.calls);
    if (!host.looksForHiddenCosts() || callNanos > MAX_CALL_NANOS) {
      return HiddenCosts.NONE;
    }
    long count = Math.max(1, Math.min(Math.min(size, MAX_INPUTS), BATCH_NANOS / callNanos));
    var detector =
        new HiddenCostDetector(
            check, IntStream.range(0, (int) count).mapToObj(pool).toList(), origin);
    return detector.stateMovesOn(host) ? detector.runLong() : HiddenCosts.NONE;
  }

  /** A buffer that is merely reused holds the same after the same calls. A counter does not. */
  private boolean stateMovesOn(CrossCheck.Host host) {
    List<Object> roots = List.of(check.code.solver(), prepared);
    boolean ran = check.repeat(prepared, inputs, 1, origin);
    long before = host.hashState(roots);
    return ran && check.repeat(prepared, inputs, 1, origin) && host.hashState(roots) != before;
  }

  private HiddenCosts runLong() {
    long start = liveBytes();
    // A leak must leave room for the second half, and for the rest of the check.
    long room = (Runtime.getRuntime().maxMemory() - start) / 4;
    runHalf(start + room);
    long middle = liveBytes();
    runHalf(middle + room);
    long end = liveBytes();
    boolean leaks = Math.min(middle - start, end - middle) > MIN_LEAK_BYTES && end - start >= calls;
    Double leaked = leaks ? Double.valueOf((double) (end - start) / (double) calls) : null;
    if (stalls == 1) {
      // It may have been the machine.
      runHalf(end + room);
      runHalf(end + room);
    }

    return new HiddenCosts(
        leaked,
        stalls > 1 && (double) stalledNanos > MIN_STALLED_SHARE * (double) nanos
            ? Long.valueOf(nanos / stalls)
            : null);
  }

  private void runHalf(long maxBytes) {
    Runtime heap = Runtime.getRuntime();
    long until = nanos + HALF_NANOS;

    while (nanos < until && heap.totalMemory() - heap.freeMemory() < maxBytes) {
      long began = nowWithoutCollections();
      if (!check.repeat(prepared, inputs, passesInBatch, origin)) {
        return;
      }
      count(Math.max(1, nowWithoutCollections() - began));
    }
  }

  /** Warming up only makes a batch quicker than the one before, so it passes for no stall. */
  private void count(long batchNanos) {
    calls += (long) passesInBatch * inputs.size();
    nanos += batchNanos;
    double passNanos = (double) batchNanos / passesInBatch;
    if (batchNanos > STALL_NANOS && passNanos > STALL_FACTOR * usualPassNanos) {
      stalls++;
      stalledNanos += batchNanos;
    } else {
      usualPassNanos = passNanos;
      passesInBatch *= batchNanos < BATCH_NANOS && passesInBatch < 1 << 30 ? 2 : 1;
    }
  }

  private long nowWithoutCollections() {
    long millis =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(
                collector ->
                    !collector.getName().endsWith("Cycles")) // Those run beside the program.
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum();
    return check.monitor.now() - 1_000_000 * millis;
  }

  /**
   * A full collection may leave dead objects in place, to save moving others. Every fourth does
   * not.
   */
  private static long liveBytes() {
    return LongStream.generate(HiddenCostDetector::bytesAfterCollecting)
        .limit(4)
        .min()
        .orElseThrow();
  }

  /** As the collector saw it, and so without the buffers that threads have claimed since. */
  private static long bytesAfterCollecting() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getCollectionUsage)
        .filter(Objects::nonNull)
        .mapToLong(usage -> usage.getUsed())
        .sum();
  }
}
