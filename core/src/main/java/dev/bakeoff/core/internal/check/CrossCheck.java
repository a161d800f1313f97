package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.DeepEquality;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;

/**
 * Checks strategies against the reference, in this JVM. It cannot survive a strategy that hangs or
 * exits; whoever runs it sees to that with the {@link UserCodeMonitor}.
 */
public final class CrossCheck {
  /** What the check needs from the JVM that it runs in. */
  public interface Host {
    /** May be told of one strategy again, with a smaller counterexample. */
    void failed(CheckFailure failure);

    void note(Note note);

    /** The bytes reachable from these objects, each counted once. */
    long weigh(List<Object> roots);

    /** Whether a race follows, for which it is worth the time. */
    default boolean looksForHiddenCosts() {
      return false;
    }

    /** A hash of all that is reachable from these objects, or from the user's static fields. */
    default long hashState(List<Object> roots) {
      return 0;
    }
  }

  /**
   * The result of a check that ran to its end.
   *
   * @param passed for each strategy that passed, on how many inputs
   * @param usingUp those whose calls use up what was prepared, or are said to
   */
  public record Outcome(Map<String, Integer> passed, List<CheckedPool> pools, Set<String> usingUp)
      implements Serializable {
    /** If one strategy needs its state prepared anew for every call, its rivals get the same. */
    public boolean freshState() {
      return !usingUp.isEmpty();
    }
  }

  private CrossCheck() {}

  /**
   * Returns nothing if a strategy spoiled the inputs. The check is then to be run again without it,
   * in a new JVM.
   *
   * @throws BadInputException if the problem itself, or its input file, is at fault
   */
  public static Optional<Outcome> run(
      ProblemDefinition given,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor,
      Host host) {
    ProblemDefinition problem = OperationSequence.asStateless(given);
    var panel =
        new StrategyPanel(
            problem, OperationSequence.asStateless(given, strategies), plan, monitor, host::failed);
    List<CheckedPool> pools = new ArrayList<>();
    try {
      plan.timed().forEach(set -> requireRepeatable(given, set, plan.seed(), monitor));
      if (plan.triesSmallInputs()) {
        new SmallInputCheck(problem, plan, panel, monitor, host::note).run();
      }
      Function<InputSet, CheckedPool> timed =
          given.isStateful()
              ? new TimedOperationCheck(given, plan, panel, monitor, host)::check
              : new TimedInputCheck(problem, plan, panel, monitor, host)::check;
      for (InputSet set : plan.timed()) {
        if (!panel.runnersOf(set).isEmpty()) {
          panel.all().forEach(CheckedStrategy::resetStats);
          pools.add(timed.apply(set));
        }
      }
    } catch (StrategyPanel.InputsCorrupted e) {
      return Optional.empty();
    }

    panel.remaining().stream()
        .filter(check -> check.reuseSymptom != null)
        .limit(1)
        .forEach(
            check -> host.note(NoteKind.FRESH_STATE_FOR_ALL.of(check.name(), check.reuseSymptom)));
    panel.remaining().stream()
        .filter(check -> check.changesInput)
        .limit(1)
        .forEach(check -> host.note(NoteKind.INPUTS_ARE_COPIED.of(check.name())));
    if (problem.sameExceptions() && panel.reference.passed > 0 && !panel.reference.didAnything) {
      host.note(NoteKind.NOTHING_TO_COMPARE.of(panel.reference.name()));
    }
    Map<String, Integer> passed = new HashMap<>();
    panel.remaining().forEach(check -> passed.put(check.name(), check.passed));
    return Optional.of(new Outcome(passed, pools, panel.consumingState()));
  }

  private static void requireRepeatable(
      ProblemDefinition problem, InputSet set, long seed, UserCodeMonitor monitor) {
    if (set.file() != null) {
      return;
    }
    // An input with few possible values can match by luck, so small ones get several tries.
    long deadline = monitor.now() + Duration.ofMillis(50).toNanos();
    for (int i = 0; i < 32 && (i == 0 || monitor.now() < deadline); i++) {
      int index = i;
      Callable<Object> generate = () -> set.generate(problem, seed, index);
      Object once = monitor.runProblemCode(set.toString(), generate);
      if (!isSame(once, monitor.runProblemCode(set.toString(), generate))) {
        throw UserCodeMonitor.problemFault(
            set
                + " ignores its seed: one seed gave two different inputs, so the strategies would"
                + " not be timed on the same work. Draw everything from the `random` it is given.");
      }
    }
  }

  private static boolean isSame(Object a, Object b) {
    try {
      return DeepEquality.same(a, b);
    } catch (DeepEquality.Incomparable e) {
      return true; // Nothing shows that they differ.
    }
  }
}
