package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.time.Duration;
import java.util.List;

/** Two sides in the test's own JVM. The clocks stand still, so only counts limit a check. */
final class Sides {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private static final CheckPlan PLAN = new CheckPlan(1, TIMEOUT, List.of(), null, true, List.of());

  private Sides() {}

  static BuildCheck check(SidePair sides) {
    return new BuildCheck(sides, TIMEOUT, () -> 0);
  }

  static SidePair of(
      ProblemDefinition old, ClassLoader oldBuild, ProblemDefinition now, ClassLoader newBuild) {
    return new SidePair(side(old, oldBuild), side(now, newBuild));
  }

  /** The edge cases that a search of this problem's reference tries. */
  static List<Recipe> edgeCases(Problem.Builder<?, ?> builder) {
    ProblemDefinition problem = builder.build().definition();
    var request = new EdgeSearch.Request(0.1, List.of(), null, null);
    return EdgeSearch.run(
            problem,
            List.of(problem.strategy(problem.reference())),
            PLAN,
            request,
            new UserCodeMonitor(() -> 0),
            found -> {})
        .all();
  }

  private static Side side(ProblemDefinition problem, ClassLoader build) {

    return new LocalSide(problem, problem.strategies(), PLAN, new UserCodeMonitor(() -> 0), build);
  }
}
