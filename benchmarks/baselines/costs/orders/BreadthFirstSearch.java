import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import java.util.Random;

/**
 * Counts the vertices reachable from vertex 0 in a graph with five random edges out of each vertex.
 */
public class BreadthFirstSearch implements ProblemProvider {
  @Override
  public Problem<int[][], Integer> problem() {
    return Problem.<int[][], Integer>named("breadth-first-search")
        .workload("typical", (size, random) -> graph(size, random))
        .sizes(1000, 10000)
        .reference(
            Contender.<int[][], Integer>of("subject", BreadthFirstSearch::solve).cost("O(n)"))
        .build();
  }

  static int solve(int[][] graph) {
    if (graph.length == 0) return 0;
    BitSet seen = new BitSet(graph.length);
    Queue<Integer> queue = new ArrayDeque<>();
    seen.set(0);
    queue.add(0);
    while (!queue.isEmpty()) {
      for (int next : graph[queue.remove()]) {
        if (!seen.get(next)) {
          seen.set(next);
          queue.add(next);
        }
      }
    }
    return seen.cardinality();
  }

  static int[][] graph(int n, Random random) {
    int[][] graph = new int[n][];
    for (int v = 0; v < n; v++) graph[v] = random.ints(5, 0, n).toArray();
    return graph;
  }
}
