import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Counts the pairs that a later value completes to a sum of zero, with a binary search for each
 * pair.
 */
public class ThreeSum implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("three-sum")
        .workload(
            "typical", (size, random) -> random.ints(size, -1_000_000_000, 1_000_000_000).toArray())
        .sizes(50, 200)
        .reference(Contender.<int[], Integer>of("subject", ThreeSum::solve).cost("O(n^2 log n)"))
        .build();
  }

  static int solve(int[] values) {
    long[] a = Arrays.stream(values).asLongStream().sorted().toArray();
    int count = 0;
    for (int i = 0; i < a.length; i++) {
      for (int j = i + 1; j < a.length; j++) {
        if (Arrays.binarySearch(a, j + 1, a.length, -(a[i] + a[j])) >= 0) count++;
      }
    }
    return count;
  }
}
