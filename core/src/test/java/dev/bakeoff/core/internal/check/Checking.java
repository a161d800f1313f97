package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs cross-checks in the test's JVM, and keeps what they report. */
final class Checking implements CrossCheck.Host {
  final Map<String, CheckFailure> failures = new HashMap<>();
  final List<String> notes = new ArrayList<>();

  /** Checks the small inputs, and the first workload at its first size. */
  static Checking of(Problem.Builder<?, ?> builder) {
    ProblemDefinition problem = builder.build().definition();
    var checking = new Checking();
    checking.run(
        problem,
        new InputSet(problem.workloads().get(0).name(), problem.sizes().get(0), null),
        true);
    return checking;
  }

  Optional<CrossCheck.Outcome> run(ProblemDefinition problem, InputSet set, boolean small) {
    var plan = new CheckPlan(1, Duration.ofSeconds(30), List.of(set), null, small, List.of());
    return CrossCheck.run(problem, problem.strategies(), plan, new UserCodeMonitor(), this);
  }

  @Override
  public void failed(CheckFailure failure) {
    failures.put(failure.strategy(), failure);
  }

  @Override
  public void note(Note note) {
    notes.add(note.text());
  }

  @Override
  public long weigh(List<Object> roots) {
    return roots.size() * 100_000L;
  }
}
