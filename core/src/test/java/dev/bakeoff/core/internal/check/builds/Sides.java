package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.time.Duration;
import java.util.List;

/** Two sides in the test's own JVM. The clocks stand still, so only counts limit a check. */
final class Sides {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private Sides() {}

  static BuildCheck check(SidePair sides) {
    return new BuildCheck(sides, TIMEOUT, () -> 0);
  }

  static SidePair of(
      ProblemDefinition old, ClassLoader oldBuild, ProblemDefinition now, ClassLoader newBuild) {
    return new SidePair(side(old, oldBuild), side(now, newBuild));
  }

  private static Side side(ProblemDefinition problem, ClassLoader build) {
    var plan = new CheckPlan(1, TIMEOUT, List.of(), null, true, List.of());
    return new LocalSide(problem, problem.strategies(), plan, new UserCodeMonitor(() -> 0), build);
  }
}
