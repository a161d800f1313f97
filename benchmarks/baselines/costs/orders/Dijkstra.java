import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;

/**
 * Finds the shortest distances from vertex 0 in a graph with five random edges out of each vertex.
 */
public class Dijkstra implements ProblemProvider {
  @Override
  public Problem<Edge[][], long[]> problem() {
    return Problem.<Edge[][], long[]>named("dijkstra")
        .workload("typical", (size, random) -> graph(size, random))
        .sizes(500, 2000)
        .reference(Contender.<Edge[][], long[]>of("subject", Dijkstra::solve).cost("O(n log n)"))
        .build();
  }

  public record Edge(int to, int weight) {}

  record Visit(int vertex, long distance) {}

  static long[] solve(Edge[][] graph) {
    long[] distance = new long[graph.length];
    Arrays.fill(distance, Long.MAX_VALUE);
    PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingLong(Visit::distance));
    if (graph.length > 0) queue.add(new Visit(0, 0));
    while (!queue.isEmpty()) {
      Visit visit = queue.remove();
      if (distance[visit.vertex()] != Long.MAX_VALUE) continue;
      distance[visit.vertex()] = visit.distance();
      for (Edge edge : graph[visit.vertex()]) {
        if (distance[edge.to()] == Long.MAX_VALUE) {
          queue.add(new Visit(edge.to(), visit.distance() + edge.weight()));
        }
      }
    }
    return distance;
  }

  static Edge[][] graph(int n, Random random) {
    Edge[][] graph = new Edge[n][5];
    for (Edge[] edges : graph) {
      Arrays.setAll(edges, i -> new Edge(random.nextInt(n), 1 + random.nextInt(1_000_000)));
    }
    return graph;
  }
}
