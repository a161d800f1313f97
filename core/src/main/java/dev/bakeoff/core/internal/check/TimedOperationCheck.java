package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.CheckedPool.Footprint;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For a stateful problem, the second half of a cross-check: the operations that the race will time,
 * in their order.
 */
final class TimedOperationCheck {
  /**
   * Too many for a processor to learn their branches. A recent AMD learns 16,384, and runs four
   * times as fast.
   */
  private static final int MIN_OPERATIONS = 131_072;

  /**
   * Operations that take longer have too many branches to be learned anyway, and more of them would
   * delay every fork.
   */
  private static final long QUICK_NANOS = 2_000;

  private static final int MIN_SLOW_OPERATIONS = 16_384;

  private static final int MAX_OPERATIONS = 1 << 22;

  /** Drawn evenly from twice as many keys as there are items, these meet 98% of them. */
  private static final int OPERATIONS_PER_ITEM = 8;

  /** A strategy that has used this much time skips the remaining operations. */
  private static final long ALLOWANCE_NANOS = 3_000_000_000L;

  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final StrategyPanel panel;
  private final UserCodeMonitor monitor;
  private final CrossCheck.Host host;

  /** One strategy's structure. */
  private final class LiveStructure {
    final CheckedStrategy check;
    final StrategyCode code;
    final InputOrigin origin;
    @Nullable Object state;
    int done;

    LiveStructure(CheckedStrategy check, InputSet set) {
      this.check = check;
      this.code = problem.strategy(check.name());
      this.origin = new InputOrigin("one of its operations", set.toString(), set, null);
    }

    @SuppressWarnings("NullAway") // The structure may be null, if the strategy says so.
    Reply apply(Object operation) {
      done++;
      return check.call(
          origin, false, () -> code.solver().solve(state, problem.copyIfNeeded(operation)));
    }

    boolean isSlow() {
      return check.stats.nanos > QUICK_NANOS * done;
    }

    boolean hasTime() {
      return check.stats.nanos < ALLOWANCE_NANOS;
    }
  }

  /**
   * @param problem as the user wrote it; the panel has its {@link OperationSequence}s
   */
  TimedOperationCheck(
      ProblemDefinition problem,
      CheckPlan plan,
      StrategyPanel panel,
      UserCodeMonitor monitor,
      CrossCheck.Host host) {
    this.problem = problem;
    this.plan = plan;
    this.panel = panel;
    this.monitor = monitor;
    this.host = host;
  }

  CheckedPool check(InputSet set) {
    List<?> drawn = operations(set);
    CheckedStrategy judge = panel.referenceFor(set, host::note);
    List<LiveStructure> all = new ArrayList<>();
    Stream.concat(Stream.of(judge), panel.runnersOf(set).stream())
        .distinct()
        .forEach(check -> create(new LiveStructure(check, set), set, all));
    long itemsAtFirst = SizeDriftDetector.items(all.get(0).state);
    List<?> operations = runInLockstep(all, drawn, set);
    var drift = new SizeDriftDetector(problem, operations, set, host, itemsAtFirst);

    Map<String, Footprint> footprints = new HashMap<>();
    long largest = 0;
    for (LiveStructure live : all) {
      live.check.passed += live.done;
      if (panel.remaining().contains(live.check)) {
        // The judge may have run out of time, and only a whole pass shows how a structure ends.
        while (live.done < operations.size() && live.hasTime()) {
          var unused = live.apply(operations.get(live.done));
        }
        CheckedStrategy.CallStats tally = live.check.stats;
        long retained = host.weigh(Collections.singletonList(live.state));
        footprints.put(
            live.check.name(),
            new Footprint(
                tally.peakNanos, tally.peakAllocated, 0, retained, null, HiddenCosts.NONE));
        largest = Math.max(largest, retained);
        if (live.done == operations.size()) {
          drift.repeatOperations(live.check, live.code, live.state, retained, live.origin);
        }
      }
    }
    List<Object> some = List.copyOf(operations.subList(0, Math.min(256, operations.size())));
    long live =
        host.weigh(some) * operations.size() / some.size() + 8L * operations.size() + largest;
    // Builds compare their answers to a file as those to its one script.
    return new CheckedPool(
        set,
        operations.size(),
        set.file() == null ? List.of() : List.of(0),
        live,
        PoolSizer.MAX_INPUTS,
        drift.report(),
        footprints);
  }

  private List<?> operations(InputSet set) {
    long size = requireNonNullElse(set.size(), 0);
    int count = count(set, MIN_OPERATIONS);
    Callable<List<?>> make = () -> set.operations(problem, plan.seed(), count);
    List<?> operations =
        monitor.runProblemCode(
            set.toString(),
            set.file() == null ? make : () -> TimedInputCheck.read(set, make, host));
    if (operations.isEmpty()) {
      throw new BadInputException(set + " holds no operation that the problem accepts");
    } else if (operations.size() < 2 * size) {
      host.note(
          NoteKind.TOO_FEW_OPERATIONS.of(
              Words.count(operations.size(), "operation"), Words.count(size)));
    }
    return operations;
  }

  private int count(InputSet set, int least) {
    long size = requireNonNullElse(set.size(), 0);
    return requireNonNullElse(
        plan.poolFor(problem),
        (int) Math.min(MAX_OPERATIONS, Math.max(least, OPERATIONS_PER_ITEM * size)));
  }

  /** Makes a strategy's structure and adds it to the list, in which the reference's comes first. */
  private void create(LiveStructure live, InputSet set, List<LiveStructure> all) {
    int size = requireNonNullElse(set.size(), 0);
    var origin = new InputOrigin("a new structure of size " + size, set.toString(), set, null);
    Reply made = live.check.call(origin, set.size() != null, () -> live.code.prepare().solve(size));
    live.check.resetStats();
    if (made.thrown() == null) {
      live.state = made.answer();
      all.add(live);
    } else if (live.check == panel.reference) {
      throw StrategyExaminer.referenceFault(live.check, origin, "threw " + made.show());
    } else {
      panel.drop(live.check, CheckFailure.threw(live.check.name(), origin, made.thrown()));
      if (all.isEmpty()) {
        throw new StrategyPanel.InputsCorrupted();
      }
    }
  }

  /**
   * Applies each operation to all structures and compares the answers. Removes strategies that fail
   * from the list, and returns the operations to race.
   */
  private List<?> runInLockstep(List<LiveStructure> all, List<?> drawn, InputSet set) {
    List<?> operations = drawn;
    int ifSlow = set.file() == null ? count(set, MIN_SLOW_OPERATIONS) : drawn.size();
    LiveStructure judge = all.get(0);
    boolean saysSomething = false;
    for (int i = 0; i < operations.size() && judge.hasTime(); i++) {
      Reply expected = judge.apply(operations.get(i));
      saysSomething |= expected.answer() != null;
      for (int j = all.size() - 1; j >= 0; j--) {
        LiveStructure live = all.get(j);
        boolean right =
            j == 0
                ? expected.thrown() == null
                : expected.thrown() != null
                    || !live.hasTime()
                    || panel.examiner.comparator.agrees(
                        expected.answer(), live.apply(operations.get(i)));
        if (!right) {
          reject(
              live.check,
              judge.check,
              new OperationSequence(
                  requireNonNullElse(set.size(), 0), operations.subList(0, i + 1)),
              set);
          all.remove(j);
        }
      }
      if (i + 1 == ifSlow && all.stream().anyMatch(LiveStructure::isSlow)) {
        operations = drawn.subList(0, ifSlow);
      }
    }
    if (judge.done < ifSlow) {
      operations = drawn.subList(0, ifSlow);
    }
    int count = operations.size();
    if (!saysSomething) {
      host.note(NoteKind.ALL_ANSWERS_NULL.of(set));
    }
    List<String> slow =
        all.stream()
            .filter(live -> live.done < count && !live.hasTime())
            .map(live -> live.check.name())
            .toList();
    if (!slow.isEmpty() && all.size() > 1) {
      host.note(NoteKind.OPERATIONS_PARTLY_CHECKED.of(set, Words.shortenedList(slow, 4)));
    }
    return operations;
  }

  /** Replays the failing operations as one input, so that they are shrunk like any other. */
  private void reject(
      CheckedStrategy check, CheckedStrategy judge, OperationSequence script, InputSet set) {
    var origin = InputOrigin.of(script, set, null);
    panel.examine(
        panel.ask(judge, script, origin, false),
        other -> other == check,
        false,
        StrategyPanel.Shrinking.NONE);
    String detail =
        "failed on these operations once, and not when they were run again: it depends on another structure, or on chance";
    if (check == panel.reference) {
      throw StrategyExaminer.referenceFault(check, origin, detail);
    } else if (panel.rivals().contains(check)) {
      panel.drop(check, CheckFailure.of(check.name(), Reason.INCONSISTENT, origin, detail));
    }
    if (check == judge) {
      throw new StrategyPanel.InputsCorrupted();
    }
  }
}
