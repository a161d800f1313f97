package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.check.StrategyCheck.Reply;
import dev.bakeoff.core.internal.structure.Printer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives a strategy, as its first call in a fresh JVM, the input that it failed on. If it is right
 * now, the input was not the cause, and would mislead as a counterexample.
 */
public final class Retrial {
  private Retrial() {}

  /** Returns those that were right this time. */
  public static Set<String> run(
      Definition given,
      List<StrategyCode> strategies,
      Map<String, Origin> failedOn,
      CheckPlan plan,
      Watch watch) {
    Definition problem = Script.pure(given);
    var panel = new Panel(problem, Script.pure(given, strategies), plan, watch, failure -> {});
    Set<String> right = new HashSet<>();
    for (StrategyCheck check : panel.others()) {
      Origin origin = requireNonNull(failedOn.get(check.name()));
      Object input = watch.problem(origin.where(), () -> remake(problem, plan.seed(), origin));
      Reply reply = check.answer(input, origin);
      Reply expected = panel.reference.answer(input, origin);
      if (Printer.show(input).equals(origin.text())
          && expected.thrown() == null
          && panel.examiner.agreement.holds(expected.answer(), reply)) {
        right.add(check.name());
      }
    }
    return right;
  }

  private static Object remake(Definition problem, long seed, Origin origin) throws Exception {
    InputSet set = origin.set();
    if (set != null) {
      return origin.record() != null
          ? set.read(problem).get(origin.record() - 1)
          : set.generate(problem, seed, requireNonNull(origin.index()));
    }
    List<Object> drawn = new ArrayList<>();
    Shrinker.drawing(
        requireNonNull(problem.arbitrary()),
        seed,
        draws ->
            drawn.add(
                Stream.generate(draws)
                    .skip(requireNonNull(origin.index()))
                    .findFirst()
                    .orElseThrow()
                    .value()));
    return drawn.get(0);
  }
}
