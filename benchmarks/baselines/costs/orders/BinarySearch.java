import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.stream.IntStream;

/** Finds where a key belongs in a sorted array by halving the range. */
public class BinarySearch implements ProblemProvider {
  @Override
  public Problem<Query, Integer> problem() {
    return Problem.<Query, Integer>named("binary-search")
        .workload(
            "typical",
            (size, random) -> new Query(random.ints(size).sorted().toArray(), random.nextInt()))
        .accepts(BinarySearch::isSorted)
        .sizes(1000, 10000)
        .reference(Contender.<Query, Integer>of("subject", BinarySearch::solve).cost("O(log n)"))
        .build();
  }

  public record Query(int[] sorted, int key) {}

  static int solve(Query q) {
    int lo = 0, hi = q.sorted().length;
    while (lo < hi) {
      int mid = (lo + hi) >>> 1;
      if (q.sorted()[mid] < q.key()) lo = mid + 1;
      else hi = mid;
    }
    return lo;
  }

  static boolean isSorted(Query q) {
    return IntStream.range(1, q.sorted().length).allMatch(i -> q.sorted()[i - 1] <= q.sorted()[i]);
  }
}
