import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Top-down merge sort, which is O(n log n) on every input. */
public class TopDownMergeSort implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("top-down-merge-sort")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(
            Contender.<int[], int[]>of("subject", TopDownMergeSort::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    sort(a, 0, a.length - 1, new int[a.length]);
    return a;
  }

  static void sort(int[] a, int lo, int hi, int[] spare) {
    if (lo >= hi) return;
    int mid = (lo + hi) >>> 1;
    sort(a, lo, mid, spare);
    sort(a, mid + 1, hi, spare);
    for (int k = lo; k <= hi; k++) spare[k] = a[k];
    for (int k = lo, i = lo, j = mid + 1; k <= hi; k++) {
      a[k] = j > hi || (i <= mid && spare[i] <= spare[j]) ? spare[i++] : spare[j++];
    }
  }
}
