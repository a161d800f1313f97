package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.check.threads.ThreadCheck;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Runs cross-checks in the test's JVM, and keeps what they report. Its clock stands still unless a
 * strategy moves it, so that nothing depends on the machine's speed.
 */
final class Checking implements CrossCheck.Host {
  final Map<String, CheckFailure> failures = new HashMap<>();
  final List<String> notes = new ArrayList<>();
  final AtomicLong clock = new AtomicLong();

  /** Stands in for a hash of the strategies' state; null where no race follows. */
  LongSupplier state;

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
    return CrossCheck.run(
        problem, problem.strategies(), plan, new UserCodeMonitor(clock::get), this);
  }

  /** Without the agent it is blind to the code, and counts only its inputs. */
  void searchEdges(ProblemDefinition problem) {
    var plan = new CheckPlan(1, Duration.ofSeconds(30), List.of(), null, true, List.of());
    EdgeSearch.run(
        problem,
        problem.strategies(),
        plan,
        new EdgeSearch.Request(0.1, List.of(), null, null),
        new UserCodeMonitor(clock::get),
        found -> failed(found.failure()));
  }

  /** The check ends after a fixed number of readings of the clock. */
  Optional<CheckFailure> onTwoThreads(Problem.Builder<?, ?> builder, String strategy) {
    ProblemDefinition problem = builder.pool(8).build().definition();
    CrossCheck.Outcome outcome = run(problem, new InputSet("w", 20, null), false).orElseThrow();
    var monitor = new UserCodeMonitor(() -> clock.addAndGet(50_000_000));
    return ThreadCheck.run(problem, problem.strategy(strategy), outcome, 1, 2, monitor, this::note);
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
  public boolean looksForHiddenCosts() {
    return state != null;
  }

  @Override
  public long hashState(List<Object> roots) {
    return state.getAsLong();
  }

  @Override
  public long weigh(List<Object> roots) {
    return roots.size() * 100_000L;
  }
}
