import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Heap sort, which is at most O(n log n) on every input. */
public class HeapSort implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("heap-sort")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(Contender.<int[], int[]>of("subject", HeapSort::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    for (int i = a.length / 2 - 1; i >= 0; i--) sink(a, i, a.length);
    for (int end = a.length - 1; end > 0; end--) {
      swap(a, 0, end);
      sink(a, 0, end);
    }
    return a;
  }

  static void sink(int[] a, int at, int end) {
    for (int child = 2 * at + 1; child < end; child = 2 * at + 1) {
      if (child + 1 < end && a[child + 1] > a[child]) child++;
      if (a[at] >= a[child]) return;
      swap(a, at, child);
      at = child;
    }
  }

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
