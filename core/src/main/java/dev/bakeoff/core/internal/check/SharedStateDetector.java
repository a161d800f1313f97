package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.Effects;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.LazyAnswerDetector;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds strategies that depend on static state that the reference leaves behind, by running them
 * before it. In a race each runs alone, so they would be wrong there.
 */
final class SharedStateDetector {
  private static final int INPUTS = 12;
  private static final int SIZE = 6;

  /** Far from the inputs that anyone else is given. */
  private static final int FIRST_INDEX = 1 << 24;

  private static final long MAX_NANOS = 100_000_000;

  private record Attempt(
      CheckedStrategy check, Reply reply, String shown, ValueChangeDetector answer) {}

  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final StrategyPanel panel;
  private final UserCodeMonitor monitor;
  private final Map<CheckedStrategy, CheckFailure> failures = new LinkedHashMap<>();
  private int index = FIRST_INDEX;

  SharedStateDetector(
      ProblemDefinition problem, CheckPlan plan, StrategyPanel panel, UserCodeMonitor monitor) {
    this.problem = problem;
    this.plan = plan;
    this.panel = panel;
    this.monitor = monitor;
  }

  /**
   * Tries one input before the reference has run at all. Failures are reported later, since the
   * small inputs may give a plainer counterexample.
   */
  void runBeforeReference() {
    attempt(panel.rivals());
  }

  /** After the small inputs: each strategy follows a call of the reference on some other input. */
  void runAfterSmallInputs() {
    for (CheckedStrategy check : panel.rivals()) {
      long deadline = monitor.now() + MAX_NANOS;
      for (int i = 0; i < INPUTS && !failures.containsKey(check) && monitor.now() < deadline; i++) {
        attempt(List.of(check));
      }
      CheckFailure failure = failures.get(check);
      if (failure != null) {
        panel.drop(check, failure);
      }
    }
  }

  private void attempt(List<CheckedStrategy> checks) {
    if (problem.workloads().isEmpty()) {
      return;
    }
    ProblemDefinition.Generator workload = problem.workloads().get(0);
    var set =
        new InputSet(
            workload.name(),
            workload.sized()
                ? Math.min(
                    panel.reference.code.info().sizes().from() + SIZE,
                    Collections.max(problem.sizes()))
                : null,
            null);
    int at = index++;
    Object input = set.tryToGenerate(problem, plan.seed(), at, monitor).orElse(null);
    if (input == null || !panel.runs(panel.reference, set)) {
      return;
    }
    var origin = InputOrigin.of(input, set, null);
    List<Attempt> attempts = new ArrayList<>();
    for (CheckedStrategy check : checks) {
      // Each has an input of its own, in case it changes it.
      Object own = set.tryToGenerate(problem, plan.seed(), at, monitor).orElse(input);
      if (panel.runs(check, set) && (own != input || !ValueChangeDetector.canChange(own))) {
        Reply reply = check.answer(own, origin);
        attempts.add(
            new Attempt(check, reply, reply.show(), ValueChangeDetector.of(reply.answer())));
      }
    }
    // Strategies that share a buffer have overwritten each other's answers, which is no fault of
    // theirs.
    attempts.removeIf(attempt -> attempt.answer.change() != null);
    Reply right = panel.reference.answer(input, origin);
    for (Attempt attempt : attempts) {
      if (right.thrown() == null
          && !LazyAnswerDetector.isUnreadable(Effects.returnedIn(right.answer()))
          && !isRight(attempt, right)) {
        failures.putIfAbsent(
            attempt.check,
            new CheckFailure(
                    attempt.check.name(),
                    attempt.reply.anyThrown() == null ? Reason.WRONG_ANSWER : Reason.THREW,
                    origin,
                    right.show(),
                    attempt.shown,
                    (attempt.reply.anyThrown() == null
                            ? "gave a wrong answer"
                            : "threw " + attempt.shown)
                        + " when it ran before the reference, as it would in a race; it may depend on static state that the reference, or an earlier call, leaves behind")
                .causedBy(attempt.reply.thrown()));
      }
    }
  }

  /**
   * An answer that the reference's call has since overwritten was not the right one when it was
   * given.
   */
  private boolean isRight(Attempt attempt, Reply right) {
    boolean exact = problem.equivalence() == null && problem.tolerance() == 0;
    return !(exact && attempt.answer.change() != null)
        && panel.examiner.comparator.agrees(right.answer(), attempt.reply);
  }
}
