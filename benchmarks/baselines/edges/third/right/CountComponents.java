import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Counts connected components by union-find instead of a search over adjacency lists. Precondition:
 * edges name nodes of the graph.
 */
public class CountComponents implements ProblemProvider {
  @Override
  public Problem<Graph, Integer> problem() {
    return Problem.<Graph, Integer>named("count-components")
        .workload(
            "typical",
            (size, random) -> {
              List<Edge> edges = new ArrayList<>();
              for (int i = 0; i < size; i++)
                edges.add(new Edge(random.nextInt(size), random.nextInt(size)));
              return new Graph(size, edges);
            })
        .sizes(10, 100, 1000)
        .reference("plain", CountComponents::plain)
        .strategy("fast", CountComponents::fast)
        .build();
  }

  public record Edge(int from, int to) {}

  public record Graph(int nodes, List<Edge> edges) {}

  static Integer plain(Graph g) {
    List<List<Integer>> next = new ArrayList<>();
    for (int i = 0; i < g.nodes(); i++) next.add(new ArrayList<>());
    for (Edge e : g.edges()) {
      next.get(e.from()).add(e.to());
      next.get(e.to()).add(e.from());
    }
    Set<Integer> seen = new HashSet<>();
    int components = 0;
    for (int start = 0; start < g.nodes(); start++) {
      if (!seen.add(start)) continue;
      components++;
      Deque<Integer> queue = new ArrayDeque<>(List.of(start));
      while (!queue.isEmpty()) {
        for (int other : next.get(queue.poll())) {
          if (seen.add(other)) queue.add(other);
        }
      }
    }
    return components;
  }

  static Integer fast(Graph g) {
    int[] parent = new int[g.nodes()];
    Arrays.setAll(parent, i -> i);
    int components = g.nodes();
    for (Edge e : g.edges()) {
      int a = root(parent, e.from()), b = root(parent, e.to());
      if (a != b) {
        parent[a] = b;
        components--;
      }
    }
    return components;
  }

  private static int root(int[] parent, int node) {
    while (parent[node] != node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }
}
