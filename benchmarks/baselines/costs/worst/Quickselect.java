import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Finds the median by quickselect with the last element as pivot, whose worst case is O(n^2) on
 * sorted input.
 */
public class Quickselect implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("quickselect")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .accepts(values -> values.length > 0)
        .sizes(500, 2000)
        .reference(Contender.<int[], Integer>of("subject", Quickselect::solve).cost("O(n)"))
        .build();
  }

  static int solve(int[] values) {
    int[] a = values.clone();
    int lo = 0, hi = a.length - 1, wanted = a.length / 2;
    while (true) {
      int split = lo;
      for (int i = lo; i < hi; i++) {
        if (a[i] < a[hi]) swap(a, split++, i);
      }
      swap(a, split, hi);
      if (split == wanted) return a[split];
      if (split < wanted) lo = split + 1;
      else hi = split - 1;
    }
  }

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
