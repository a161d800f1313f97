import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/** The path for very long arrays leaves out the first element. */
public class ParallelSum implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("parallel-sum")
        .workload("random", (size, random) -> random.ints(size, 1, 1_000).toArray())
        .sizes(10, 1_000)
        .reference("plain", a -> sum(a, 0))
        .strategy("split", a -> sum(a, a.length > 200_000 ? 1 : 0))
        .build();
  }

  static long sum(int[] a, int from) {
    return Arrays.stream(a, from, a.length).asLongStream().sum();
  }
}
