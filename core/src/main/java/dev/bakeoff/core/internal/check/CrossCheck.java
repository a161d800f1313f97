package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.structure.Equality;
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
 * exits; whoever runs it sees to that with the {@link Watch}.
 */
public final class CrossCheck {
  /** What the check needs from the JVM that it runs in. */
  public interface Host {
    /** May be told of one strategy again, with a smaller counterexample. */
    void failed(Failure failure);

    void note(String sentence);

    /** The bytes reachable from these objects, each counted once. */
    long weigh(List<Object> roots);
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
      Definition given, List<StrategyCode> strategies, CheckPlan plan, Watch watch, Host host) {
    Definition problem = Script.pure(given);
    var panel = new Panel(problem, Script.pure(given, strategies), plan, watch, host::failed);
    List<CheckedPool> pools = new ArrayList<>();
    try {
      plan.timed().forEach(set -> requireRepeatable(given, set, plan.seed(), watch));
      if (plan.small()) {
        new SmallInputs(problem, plan, panel, watch, host::note).run();
      }
      Function<InputSet, CheckedPool> timed =
          given.isStateful()
              ? new TimedOperations(given, plan, panel, watch, host)::check
              : new TimedInputs(problem, plan, panel, watch, host)::check;
      for (InputSet set : plan.timed()) {
        if (!panel.able(set).isEmpty()) {
          panel.all().forEach(StrategyCheck::restart);
          pools.add(timed.apply(set));
        }
      }
    } catch (Panel.Spoiled e) {
      return Optional.empty();
    }
    List<String> leftOut = panel.examiner.agreement.leftOut();
    if (!leftOut.isEmpty() && panel.all().size() > 1) {
      host.note(
          "Warning: answers were compared without %s, left out as transient or as a container's bookkeeping. If that holds part of the answer, add .equivalence."
              .formatted(Words.some(leftOut, 8)));
    }
    panel.entered().stream()
        .filter(check -> check.wear != null)
        .limit(1)
        .forEach(
            check ->
                host.note(
                    "A second call of %s on what it has prepared %s. So in a race every call of every strategy gets fresh state, prepared outside the timer."
                        .formatted(check.name(), check.wear)));
    Map<String, Integer> passed = new HashMap<>();
    panel.entered().forEach(check -> passed.put(check.name(), check.passed));
    return Optional.of(new Outcome(passed, pools, panel.usingUp()));
  }

  private static void requireRepeatable(Definition problem, InputSet set, long seed, Watch watch) {
    if (set.file() != null) {
      return;
    }
    // An input with few possible values can match by luck, so small ones get several tries.
    long deadline = System.nanoTime() + Duration.ofMillis(50).toNanos();
    for (int i = 0; i < 32 && (i == 0 || System.nanoTime() < deadline); i++) {
      int index = i;
      Callable<Object> generate = () -> set.generate(problem, seed, index);
      Object once = watch.problem(set.toString(), generate);
      if (!isSame(once, watch.problem(set.toString(), generate))) {
        throw Watch.fault(
            set
                + " ignores its seed: one seed gave two different inputs, so the strategies would"
                + " not be timed on the same work. Draw everything from the `random` it is given.");
      }
    }
  }

  private static boolean isSame(Object a, Object b) {
    try {
      return Equality.same(a, b);
    } catch (Equality.Incomparable e) {
      return true; // Nothing shows that they differ.
    }
  }
}
