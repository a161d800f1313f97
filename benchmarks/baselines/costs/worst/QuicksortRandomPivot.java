import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Quicksort with a random pivot and Lomuto's partition, whose worst case is O(n^2) when all values
 * are equal.
 */
public class QuicksortRandomPivot implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("quicksort-random-pivot")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(
            Contender.<int[], int[]>of("subject", QuicksortRandomPivot::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    sort(a, 0, a.length - 1, new Random(1));
    return a;
  }

  static void sort(int[] a, int lo, int hi, Random random) {
    if (lo >= hi) return;
    swap(a, lo + random.nextInt(hi - lo + 1), hi);
    int split = lo;
    for (int i = lo; i < hi; i++) {
      if (a[i] < a[hi]) swap(a, split++, i);
    }
    swap(a, split, hi);
    sort(a, lo, split - 1, random);
    sort(a, split + 1, hi, random);
  }

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
