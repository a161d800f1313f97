import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** The same code entered twice. With {@code -Dgap=10}, "other" does 10% more of the same work. */
public class Gap implements ProblemProvider {
  private static final int STEPS = 2_000;
  private static final int OTHER_STEPS = STEPS * (100 + Integer.getInteger("gap", 0)) / 100;

  @Override
  public Problem<Long, Integer> problem() {
    return Problem.<Long, Integer>named("gap")
        .workload("random", random -> random.nextLong())
        .reference("one", x -> parity(x, STEPS))
        .strategy("other", x -> parity(x, OTHER_STEPS))
        .build();
  }

  /** Work that keeps the processor's units busy, and so suffers most from a shared core. */
  static int parity(long x, int steps) {
    int[] counts = new int[64];
    for (int i = 0; i < steps; i++) {
      counts[(int) (x * i >>> 58)] += 2;
    }
    return (counts[(int) x & 63] ^ (int) x) & 1;
  }
}
