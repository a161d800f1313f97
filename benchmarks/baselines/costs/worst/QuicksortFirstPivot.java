import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Quicksort with the first element as pivot, whose worst case is O(n^2) on sorted or reversed
 * input.
 */
public class QuicksortFirstPivot implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("quicksort-first-pivot")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(
            Contender.<int[], int[]>of("subject", QuicksortFirstPivot::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    sort(a, 0, a.length - 1);
    return a;
  }

  static void sort(int[] a, int lo, int hi) {
    if (lo >= hi) return;
    int split = lo;
    for (int i = lo + 1; i <= hi; i++) {
      if (a[i] < a[lo]) swap(a, ++split, i);
    }
    swap(a, lo, split);
    sort(a, lo, split - 1);
    sort(a, split + 1, hi);
  }

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
