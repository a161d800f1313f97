import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** What the harness costs: a strategy that hands its input back. */
public class Nothing implements ProblemProvider {
  @Override
  public Problem<Long, Long> problem() {
    return Problem.<Long, Long>named("nothing")
        .workload("random", random -> random.nextLong())
        .reference("identity", n -> n)
        .build();
  }
}
