package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.results.Reason;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tries wrong answers again in a fresh JVM. */
final class RetryRunner {
  private RetryRunner() {}

  /** For each strategy that is then right, what to say in place of its failure. */
  static Map<String, CheckFailure> dependOnEarlierCalls(
      LoadedProblem problem, Collection<CheckFailure> failures, CheckPlan plan) {
    Map<String, InputOrigin> failedOn = new LinkedHashMap<>();
    for (CheckFailure failure : failures) {
      if (failure.reason() == Reason.WRONG_ANSWER
          && failure.origin() != null
          && failure.origin().canBeRemade()) {
        failedOn.put(failure.strategy(), failure.origin());
      }
    }
    Set<String> right = failedOn.isEmpty() ? Set.of() : retry(problem, failedOn, plan);
    return failures.stream()
        .filter(failure -> right.contains(failure.strategy()))
        .collect(
            Collectors.toMap(
                CheckFailure::strategy,
                f ->
                    new CheckFailure(
                        f.strategy(),
                        Reason.INCONSISTENT,
                        f.origin(),
                        f.expected(),
                        f.actual(),
                        "gave a wrong answer here, but the right one as its first call in a fresh JVM: it depends on earlier calls, or on chance")));
  }

  private static Set<String> retry(
      LoadedProblem problem, Map<String, InputOrigin> failedOn, CheckPlan plan) {
    List<String> strategies = List.copyOf(failedOn.keySet());
    var job = new Job.Retry(new Job.Check(problem.code(), strategies, plan), failedOn);
    Event end = problem.check(job, strategies, List.of(), plan.timeout(), event -> {});
    return end instanceof Event.Retried retried ? retried.right() : Set.of();
  }
}
