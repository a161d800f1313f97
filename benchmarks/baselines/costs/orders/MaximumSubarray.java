import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Finds the largest sum of a run of neighbouring values by Kadane's algorithm. */
public class MaximumSubarray implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("maximum-subarray")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(1000, 10000)
        .reference(Contender.<int[], Long>of("subject", MaximumSubarray::solve).cost("O(n)"))
        .build();
  }

  static long solve(int[] values) {
    long best = 0, endingHere = 0;
    for (int value : values) {
      endingHere = Math.max(0, endingHere + value);
      best = Math.max(best, endingHere);
    }
    return best;
  }
}
