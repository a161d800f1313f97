import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Finds the length of the longest increasing subsequence by patience sorting with
 * Arrays.binarySearch.
 */
public class LongestIncreasingSubsequence implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("longest-increasing-subsequence")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 4000)
        .reference(
            Contender.<int[], Integer>of("subject", LongestIncreasingSubsequence::solve)
                .cost("O(n log n)"))
        .build();
  }

  static int solve(int[] values) {
    int[] tails = new int[values.length];
    int length = 0;
    for (int value : values) {
      int at = Arrays.binarySearch(tails, 0, length, value);
      if (at < 0) at = -at - 1;
      tails[at] = value;
      if (at == length) length++;
    }
    return length;
  }
}
