package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Event.IterationDone;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** A fork that works out its answers from a model, on a clock that its rivals share. */
final class FakeFork implements Fork {
  /** What the forks of a round have in common. */
  static final class Core {
    double now;
    FakeFork owner;
    DoubleUnaryOperator slowing = now -> 1;
  }

  private final Core core;
  private final IntToDoubleFunction cost;
  private final int pool;
  private int next;
  private double sinceSwitch;

  /**
   * By the time that this fork has run: how much slower it still is, and whether it is compiling.
   */
  DoubleUnaryOperator coldness = ran -> 1;

  DoublePredicate compiling = ran -> false;

  /** For this long after another fork has run, its calls are slow: at first twice as slow. */
  double refillNanos;

  Long checkedPeakNanos = Long.MAX_VALUE;
  IterationProtocol protocol = IterationProtocol.PLAIN;

  /** What each iteration's set-up takes, and how much slower a call is this long after it. */
  long setUpNanos;

  DoubleUnaryOperator ageing = age -> 1;
  final List<Long> ordered = new ArrayList<>();
  int heapGrowsInTurn = -1;
  boolean restless;
  double diesAfter = Double.POSITIVE_INFINITY;
  double ran;
  double closedAt = Double.NaN;
  final List<Double> turnTimes = new ArrayList<>();

  FakeFork(Core core, int pool, IntToDoubleFunction cost) {
    this.core = core;
    this.pool = pool;
    this.cost = cost;
  }

  ForkState state() {
    return new ForkState(this, pool, checkedPeakNanos, protocol);
  }

  @Override
  public List<IterationDone> run(List<IterationCommand> orders) throws Lost {
    if (ran > diesAfter) {
      throw new Lost(new Event.Died(Event.Cause.THREW, null, "threw"));
    }
    sinceSwitch = core.owner == this ? sinceSwitch : 0;
    core.owner = this;
    return orders.stream().map(this::run).toList();
  }

  private IterationDone run(IterationCommand command) {
    next = command.start() == IterationCommand.NEXT ? next : command.start();
    ordered.add(command.nanos());
    boolean compiles = compiling.test(ran);
    double nanos = 0;
    int calls = 0;
    for (; calls == 0 || nanos < command.nanos(); calls++) {
      double call =
          cost.applyAsDouble(next)
              * coldness.applyAsDouble(ran)
              * ageing.applyAsDouble(nanos)
              * core.slowing.applyAsDouble(core.now)
              * (1 + Math.max(0, 1 - (sinceSwitch + 1) / refillNanos));
      next = (next + 1) % pool;
      nanos += call;
      ran += call;
      sinceSwitch += call;
      core.now += call;
    }
    if (command.yields() && command.start() != IterationCommand.NEXT) {
      turnTimes.add(core.now);
    }
    boolean grows = command.yields() && turnTimes.size() == heapGrowsInTurn;
    nanos += grows ? 100e6 : 0;
    return new IterationDone(
        nanos / calls,
        calls,
        (long) nanos,
        setUpNanos,
        1_000,
        1_000,
        0,
        compiles ? (long) nanos : 0,
        1,
        8L * calls,
        Map.of(),
        grows,
        restless && command.yields());
  }

  @Override
  public void close() {
    closedAt = core.now;
  }
}
