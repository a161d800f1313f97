import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/** Uses an ArrayList as a queue and empties it with remove(0). */
public class DrainFromFront implements ProblemProvider {
  @Override
  public Problem<List<Integer>, Long> problem() {
    return Problem.<List<Integer>, Long>named("drain-from-front")
        .workload("typical", (size, random) -> random.ints(size).boxed().toList())
        .sizes(500, 2000)
        .reference(
            Contender.<List<Integer>, Long>of("subject", DrainFromFront::solve).cost("O(n^2)"))
        .build();
  }

  static long solve(List<Integer> values) {
    List<Integer> queue = new ArrayList<>(values);
    long sum = 0;
    while (!queue.isEmpty()) sum += queue.remove(0);
    return sum;
  }
}
