import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Quicksort with the middle element as pivot, whose worst case is O(n^2) when every range has an
 * extreme value in its middle, as with input that rises and then falls.
 */
public class QuicksortMiddlePivot implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("quicksort-middle-pivot")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(
            Contender.<int[], int[]>of("subject", QuicksortMiddlePivot::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    sort(a, 0, a.length - 1);
    return a;
  }

  static void sort(int[] a, int lo, int hi) {
    if (lo >= hi) return;
    int pivot = a[(lo + hi) >>> 1], i = lo, j = hi;
    while (i <= j) {
      while (a[i] < pivot) i++;
      while (a[j] > pivot) j--;
      if (i <= j) swap(a, i++, j--);
    }
    sort(a, lo, j);
    sort(a, i, hi);
  }

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
