import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Counts the pairs that are out of order while merge sorting. */
public class CountInversions implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("count-inversions")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 4000)
        .reference(Contender.<int[], Long>of("subject", CountInversions::solve).cost("O(n log n)"))
        .build();
  }

  static long solve(int[] values) {
    return count(values.clone(), new int[values.length], 0, values.length);
  }

  static long count(int[] a, int[] spare, int lo, int hi) {
    if (hi - lo < 2) return 0;
    int mid = (lo + hi) >>> 1;
    long inversions = count(a, spare, lo, mid) + count(a, spare, mid, hi);
    for (int k = lo, i = lo, j = mid; k < hi; k++) {
      if (j == hi || (i < mid && a[i] <= a[j])) {
        spare[k] = a[i++];
      } else {
        spare[k] = a[j++];
        inversions += mid - i;
      }
    }
    for (int k = lo; k < hi; k++) a[k] = spare[k];
    return inversions;
  }
}
