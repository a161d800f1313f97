import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/** Sorts exam scores by counting. Precondition: every score is from 0 to 100. */
public class SortScores implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("sort-scores")
        .workload("typical", (size, random) -> random.ints(size, 0, 101).toArray())
        .sizes(100, 1000)
        .reference("plain", SortScores::plain)
        .strategy("fast", SortScores::fast)
        .build();
  }

  static int[] plain(int[] scores) {
    int[] sorted = scores.clone();
    Arrays.sort(sorted);
    return sorted;
  }

  static int[] fast(int[] scores) {
    int[] counts = new int[101];
    for (int score : scores) counts[score]++;
    int[] sorted = new int[scores.length];
    int at = 0;
    for (int score = 0; score <= 100; score++) {
      Arrays.fill(sorted, at, at + counts[score], score);
      at += counts[score];
    }
    return sorted;
  }
}
