import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Sorts by sliding each value left to its place. */
public class InsertionSort implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("insertion-sort")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(200, 1000)
        .reference(Contender.<int[], int[]>of("subject", InsertionSort::solve).cost("O(n^2)"))
        .build();
  }

  static int[] solve(int[] values) {
    int[] a = values.clone();
    for (int i = 1; i < a.length; i++) {
      int value = a[i], j = i;
      for (; j > 0 && a[j - 1] > value; j--) a[j] = a[j - 1];
      a[j] = value;
    }
    return a;
  }
}
