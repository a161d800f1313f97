import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Rotates an array left by a third of its length with two calls of System.arraycopy. */
public class RotateArray implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("rotate-array")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(1000, 10000)
        .reference(Contender.<int[], int[]>of("subject", RotateArray::solve).cost("O(n)"))
        .build();
  }

  static int[] solve(int[] values) {
    int n = values.length, shift = n / 3;
    int[] rotated = new int[n];
    System.arraycopy(values, shift, rotated, 0, n - shift);
    System.arraycopy(values, 0, rotated, n - shift, shift);
    return rotated;
  }
}
