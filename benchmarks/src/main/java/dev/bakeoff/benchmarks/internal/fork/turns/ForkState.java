package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Event.IterationDone;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.TurnPace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One fork's progress through its round: its warm-up, its turns, and how it ended. */
public final class ForkState {
  /**
   * A call this long warms the caches itself, so it gets no settling iteration, which would double
   * the wait.
   */
  private static final double LONG_CALL_NANOS = 50e6;

  /**
   * Turns in which the heap grew are not counted, up to this many. After that the growth is a cost
   * of the code.
   */
  private static final int MAX_HEAP_GROWTHS = 12;

  private static final int TURNS_TO_COMPARE = 2;
  private static final double SPEED_UP_RATIO = 0.96;

  /** A counted iteration, with the uncounted one before it if there was one. */
  record Turn(int number, @Nullable IterationDone settling, IterationDone counted) {
    ForkTiming.Iteration saved(IterationProtocol protocol) {
      return protocol.saved(
          counted,
          new ForkTiming.Turn(
              number, counted.probeBefore(), counted.probeAfter(), counted.stolenNanos()));
    }

    long compilerNanos() {
      return counted.compilerNanos() + (settling == null ? 0 : settling.compilerNanos());
    }
  }

  /** Its slowest call in the cross-check. */
  final @Nullable Long checkedPeakNanos;

  public final IterationProtocol protocol;
  private final Fork fork;
  private final int poolSize;
  private final List<IterationDone> uncounted = new ArrayList<>();
  private final Deque<Turn> turns = new ArrayDeque<>();
  private double countedNanos;
  private double spentNanos;
  private long calls;
  private long bytes;

  /** The least that the set-up and tear-down of an iteration have taken. */
  private long fixtureNanos;

  private long compilerNanos;

  /** The turn in which the compiler last worked, until its effect is known; otherwise -1. */
  private int compiledAt = -1;

  private double bestBefore;
  private double ranNanosAtCompilation;
  private double ranNanos;
  private double bestNanos = Double.POSITIVE_INFINITY;
  private double earlierNanos = Double.POSITIVE_INFINITY;
  private int position;
  private int heapGrowths;
  private IterationDone last =
      new IterationDone(1, 1, 0, 0, 0, 0, 0, 0, 0, 0, Map.of(), false, false);
  private boolean warm;
  private boolean reachedSteadyState = true;
  private boolean ended;
  private Event.@Nullable Died died;

  public ForkState(
      Fork fork, int pool, @Nullable Long checkedPeakNanos, IterationProtocol protocol) {
    this.protocol = protocol;
    this.checkedPeakNanos = checkedPeakNanos;
    this.fork = fork;
    this.poolSize = pool;
  }

  /** Tells it the time of an operation in the quickest earlier fork of its subject. */
  public ForkState after(double quickestNanos) {
    earlierNanos = quickestNanos * protocol.operations();
    return this;
  }

  /** Returns once it is warm, or has run for this long in all. */
  public void warmUp(double untilNanos) {
    while (!warm && died == null && ranNanos < untilNanos) {
      boolean warmsHarness =
          uncounted.size() == 1
              && protocol.shortestNanos() == 0
              && last.nanos() < (double) WarmUpDetector.HARNESS_WARM_UP.get(0).nanos();
      long length = protocol.length(WarmUpDetector.ITERATION_NANOS, fixtureNanos);
      uncounted.addAll(
          run(
              warmsHarness
                  ? WarmUpDetector.HARNESS_WARM_UP
                  : List.of(new IterationCommand(length, IterationCommand.NEXT, false))));
      // The first also had the set-up of the whole fork.
      fixtureNanos =
          uncounted.stream().skip(1).mapToLong(IterationDone::fixtureNanos).min().orElse(0);
      warm =
          WarmUpDetector.isWarm(uncounted)
              && !WarmUpDetector.mayYetCatchUp(uncounted, earlierNanos);
      if (!warm && WarmUpDetector.givesUp(uncounted)) {
        warm = true;
        reachedSteadyState = false;
      }
    }
  }

  /**
   * Waits for the compiler and collector threads that the warm-up left running. Skipped where one
   * more call would take long.
   */
  void awaitIdleBackground() {
    if (last.nanos() < LONG_CALL_NANOS) {
      runUncounted(1);
    }
  }

  /**
   * Runs uncounted iterations of these lengths, and then waits until the background threads are
   * idle.
   */
  public List<IterationDone> runUncounted(long... lengths) {
    return run(
        IntStream.range(0, lengths.length)
            .mapToObj(
                i ->
                    new IterationCommand(
                        lengths[i], IterationCommand.NEXT, i == lengths.length - 1))
            .toList());
  }

  long turnNanos(TurnPace pace) {
    return protocol.resets() && pace.ownNanos() != null
        ? protocol.ownNanos()
        : protocol.length(pace.turnNanos(), fixtureNanos);
  }

  /**
   * Runs a settling iteration, which refills the caches, and then a counted one. Settling repeats
   * the inputs just before the current position, so no input is skipped.
   */
  void takeTurn(int number, TurnPace pace) {
    List<IterationCommand> orders = new ArrayList<>();
    if (last.nanos() < LONG_CALL_NANOS && !protocol.resets()) {
      long behind = (long) Math.ceil((double) pace.settleNanos() / last.nanos());
      orders.add(
          new IterationCommand(
              pace.settleNanos(), Math.floorMod(position - behind, poolSize), false));
    }
    orders.add(new IterationCommand(turnNanos(pace), position, true));
    List<IterationDone> ran = run(orders);
    if (died == null && last.heapGrew() && heapGrowths++ < MAX_HEAP_GROWTHS) {
      // Growing the heap can take a tenth of a second, and a long run pays that only at its start.
      uncounted.add(last);
    } else if (died == null) {
      var turn = new Turn(number, ran.size() > 1 ? ran.get(0) : null, ran.get(ran.size() - 1));
      position = (int) ((position + turn.counted.calls()) % poolSize);
      turns.add(turn);
      bestNanos = Math.min(bestNanos, turn.counted.nanos());
      count(turn, 1);
    }
  }

  private List<IterationDone> run(List<IterationCommand> orders) {
    try {
      List<IterationDone> ran = fork.run(orders);
      last = ran.get(ran.size() - 1);
      ranNanos += WarmUpDetector.nanos(ran);
      return ran;
    } catch (Fork.Lost e) {
      // One that hangs must not go on spinning while the others are measured.
      fork.close();
      died = e.died;
      return List.of();
    }
  }

  private void count(Turn turn, int sign) {
    countedNanos += sign * turn.counted.totalNanos();
    spentNanos += (double) (sign * turn.counted.spentNanos());
    calls += sign * turn.counted.calls();
    bytes += sign * turn.counted.allocatedBytes();
  }

  /** How much of its measuring is done; 1 or more is all of it. */
  double progress(double targetNanos, boolean wholePasses) {
    double done =
        calls == 0 || !wholePasses
            ? spentNanos / targetNanos
            : (double) calls
                / (double)
                    (poolSize
                        * Math.max(
                            1, Math.round(targetNanos * (double) calls / spentNanos / poolSize)));
    return compiledAt < 0 ? done : Math.min(done, 0.999);
  }

  /**
   * Watches the compiler after each turn. When it has worked, the next turns show whether that was
   * on the timed code or only on the harness. A fork whose compiler never becomes idle is marked as
   * not settled.
   *
   * @return the number of the first turn that can still count
   */
  int firstTurnAfterCompilation() {
    if (!reachedSteadyState || turns.isEmpty()) {
      return 0;
    }
    Turn latest = turns.getLast();
    compilerNanos += latest.compilerNanos();
    if ((double) compilerNanos
        > Math.max(
            WarmUpDetector.COMPILER_ALLOWANCE_NANOS,
            WarmUpDetector.MAX_COMPILER_SHARE * spentNanos)) {
      if (compiledAt < 0) {
        bestBefore = best(turns.stream());
        ranNanosAtCompilation = ranNanos;
      }
      compilerNanos = 0;
      reachedSteadyState = ranNanos - ranNanosAtCompilation < WarmUpDetector.GIVE_UP_NANOS;
      compiledAt = reachedSteadyState ? latest.number : -1;
    }
    List<Turn> since =
        compiledAt < 0
            ? List.of()
            : turns.stream().filter(turn -> turn.number > compiledAt).toList();
    if (since.size() < TURNS_TO_COMPARE) {
      return 0;
    }
    compiledAt = -1;
    return best(since.stream()) < SPEED_UP_RATIO * bestBefore ? since.get(0).number : 0;
  }

  private static double best(Stream<Turn> some) {
    return some.mapToDouble(turn -> turn.counted.nanos()).min().orElseThrow();
  }

  void dropBefore(int number) {
    while (!turns.isEmpty() && turns.getFirst().number < number) {
      dropFirst();
    }
  }

  /**
   * Drops early turns for as long as the whole passes stay covered. A very costly input is always
   * the last of its turn, so none is left counted twice.
   */
  void trimToWholePasses() {
    long wanted = calls / poolSize * poolSize;
    while (wanted > 0 && calls - turns.getFirst().counted.calls() >= wanted) {
      dropFirst();
    }
  }

  private void dropFirst() {
    Turn turn = turns.removeFirst();
    count(turn, -1);
    uncounted.add(turn.counted);
  }

  /** A tear-down may still fail. */
  public void end() {
    try {
      if (died == null && !ended) {
        ended = true;
        fork.finish();
      }
    } catch (Fork.Lost e) {
      died = e.died;
    }
    fork.close();
  }

  List<Turn> turns() {
    return List.copyOf(turns);
  }

  /** The time of an operation in its best turn; 0 before the first. */
  double bestNanos() {
    return turns.isEmpty() ? 0 : bestNanos / protocol.operations();
  }

  /** NaN before the first turn. */
  double meanNanos() {
    return calls == 0 ? Double.NaN : countedNanos / (double) calls / protocol.operations();
  }

  double nanosNeededForPercentile() {
    return protocol.nanosNeededForPercentile(spentNanos / (double) calls);
  }

  double nanosNeededForGarbage() {
    return protocol.nanosNeededForGarbage((double) bytes / spentNanos);
  }

  int turnCount() {
    return turns.size();
  }

  double ranNanos() {
    return ranNanos;
  }

  boolean hasBusyBackground() {
    return last.threadsStayedBusy();
  }

  public Event.@Nullable Died died() {
    return died;
  }

  public ForkTiming timing(TurnPace pace) {

    NavigableMap<Long, Long> times = new TreeMap<>();
    turns.forEach(
        turn ->
            turn.counted
                .sampledTimes()
                .forEach((time, count) -> times.merge(time, count, Long::sum)));
    return new ForkTiming(
        uncounted.stream().map(ran -> protocol.saved(ran, null)).toList(),
        turns.stream().map(turn -> turn.saved(protocol)).toList(),
        reachedSteadyState,
        protocol.countsBytes() ? (double) bytes / (double) calls / protocol.operations() : null,
        turns.stream()
                .mapToDouble(turn -> turn.counted.busyCores() * (double) turn.counted.spentNanos())
                .sum()
            / spentNanos,
        times.isEmpty() ? null : protocol.metric().percentileOf(times),
        pace);
  }
}
