package example;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

public class Doubling implements ProblemProvider {
  @Override
  public Problem<Integer, Integer> problem() {
    return Problem.<Integer, Integer>named("doubling")
        .workload("any", random -> random.nextInt())
        .pool(64)
        .reference("add", n -> n + n)
        .build();
  }
}
