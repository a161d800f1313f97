import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Counts the subsets that add up to zero by trying each value both in and out. */
public class SubsetSum implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("subset-sum")
        .workload("typical", (size, random) -> random.ints(size, -1000, 1001).toArray())
        .sizes(8, 16)
        .reference(Contender.<int[], Long>of("subject", SubsetSum::solve).cost("O(2^n)"))
        .build();
  }

  static long solve(int[] values) {
    return count(values, 0, 0);
  }

  static long count(int[] values, int next, long sum) {
    if (next == values.length) return sum == 0 ? 1 : 0;
    return count(values, next + 1, sum) + count(values, next + 1, sum + values[next]);
  }
}
