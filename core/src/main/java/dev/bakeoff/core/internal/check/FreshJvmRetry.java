package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.ArbitraryShrinker;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ValuePrinter;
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
public final class FreshJvmRetry {
  private FreshJvmRetry() {}

  /** Returns those that were right this time. */
  public static Set<String> run(
      ProblemDefinition given,
      List<StrategyCode> strategies,
      Map<String, InputOrigin> failedOn,
      CheckPlan plan,
      UserCodeMonitor monitor) {
    ProblemDefinition problem = OperationSequence.asStateless(given);
    var panel =
        new StrategyPanel(
            problem,
            OperationSequence.asStateless(given, strategies),
            plan,
            monitor,
            failure -> {});
    Set<String> right = new HashSet<>();
    for (CheckedStrategy check : panel.rivals()) {
      InputOrigin origin = requireNonNull(failedOn.get(check.name()));
      Object input =
          monitor.runProblemCode(origin.where(), () -> remake(problem, plan.seed(), origin));
      Reply reply = check.answer(input, origin);
      Reply expected = panel.reference.answer(input, origin);
      if (ValuePrinter.show(input).equals(origin.text())
          && expected.thrown() == null
          && panel.examiner.comparator.agrees(expected.answer(), reply)) {
        right.add(check.name());
      }
    }
    return right;
  }

  private static Object remake(ProblemDefinition problem, long seed, InputOrigin origin)
      throws Exception {
    InputSet set = origin.set();
    if (set != null) {
      return origin.record() != null
          ? set.read(problem).get(origin.record() - 1)
          : set.generate(problem, seed, requireNonNull(origin.index()));
    }
    List<Object> drawn = new ArrayList<>();
    ArbitraryShrinker.drawing(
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
