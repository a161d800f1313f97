import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Two ways that reorder an array, timed without the copy that each call needs: bakeoff compare
 * Medians.java
 */
public class Medians implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("medians")
        .workload("random", (size, random) -> random.ints(size + 1).toArray())
        .sizes(10, 1_000)
        .freshState()
        .reference("sort", int[]::clone, (own, input) -> sort(own))
        .strategy("select", int[]::clone, (own, input) -> select(own))
        .build();
  }

  static int sort(int[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }

  static int select(int[] values) {
    int middle = values.length / 2;
    for (int low = 0, high = values.length - 1; low < high; ) {
      int pivot = values[middle];
      int i = low;
      int j = high;
      while (i <= j) {
        if (values[i] < pivot) {
          i++;
        } else if (values[j] > pivot) {
          j--;
        } else {
          int held = values[i];
          values[i++] = values[j];
          values[j--] = held;
        }
      }
      low = j < middle ? i : low;
      high = middle < i ? j : high;
    }
    return values[middle];
  }
}
