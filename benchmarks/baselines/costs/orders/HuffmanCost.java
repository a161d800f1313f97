import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.PriorityQueue;

/**
 * Finds the total length of a Huffman code by merging the two lightest weights in a PriorityQueue.
 */
public class HuffmanCost implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("huffman-cost")
        .workload("typical", (size, random) -> random.ints(size, 1, 1_000_000_000).toArray())
        .sizes(500, 4000)
        .reference(Contender.<int[], Long>of("subject", HuffmanCost::solve).cost("O(n log n)"))
        .build();
  }

  static long solve(int[] weights) {
    PriorityQueue<Long> queue = new PriorityQueue<>();
    for (int weight : weights) queue.add((long) weight);
    long total = 0;
    while (queue.size() > 1) {
      long merged = queue.remove() + queue.remove();
      total += merged;
      queue.add(merged);
    }
    return total;
  }
}
