import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Finds the smallest difference between two values by calling Arrays.sort and comparing neighbours.
 */
public class SmallestGap implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("smallest-gap")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 4000)
        .reference(Contender.<int[], Long>of("subject", SmallestGap::solve).cost("O(n log n)"))
        .build();
  }

  static long solve(int[] values) {
    int[] a = values.clone();
    Arrays.sort(a);
    long gap = Long.MAX_VALUE;
    for (int i = 1; i < a.length; i++) gap = Math.min(gap, (long) a[i] - a[i - 1]);
    return gap;
  }
}
