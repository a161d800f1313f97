import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Builds a heap bottom-up with PriorityQueue's collection constructor and reads its least value.
 */
public class BuildHeap implements ProblemProvider {
  @Override
  public Problem<List<Integer>, Integer> problem() {
    return Problem.<List<Integer>, Integer>named("build-heap")
        .workload("typical", (size, random) -> random.ints(size).boxed().toList())
        .sizes(1000, 10000)
        .reference(Contender.<List<Integer>, Integer>of("subject", BuildHeap::solve).cost("O(n)"))
        .build();
  }

  static int solve(List<Integer> values) {
    PriorityQueue<Integer> heap = new PriorityQueue<>(values);
    return heap.isEmpty() ? 0 : heap.peek();
  }
}
