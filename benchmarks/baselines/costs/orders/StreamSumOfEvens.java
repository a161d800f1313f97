import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/** Adds up the even values with a stream. */
public class StreamSumOfEvens implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("stream-sum-of-evens")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(1000, 10000)
        .reference(Contender.<int[], Long>of("subject", StreamSumOfEvens::solve).cost("O(n)"))
        .build();
  }

  static long solve(int[] values) {
    return Arrays.stream(values).filter(v -> v % 2 == 0).asLongStream().sum();
  }
}
