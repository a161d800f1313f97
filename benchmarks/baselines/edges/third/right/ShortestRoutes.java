import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Uses Dijkstra's algorithm instead of Bellman-Ford for the distances from town 0. Precondition:
 * there is a town 0, roads name existing towns, and no length is negative.
 */
public class ShortestRoutes implements ProblemProvider {
  @Override
  public Problem<Network, long[]> problem() {
    return Problem.<Network, long[]>named("shortest-routes")
        .workload(
            "typical",
            (size, random) -> {
              if (size < 1) throw new IllegalArgumentException("needs a town");
              List<Road> roads = new ArrayList<>();
              for (int i = 0; i < 4 * size; i++) {
                roads.add(
                    new Road(random.nextInt(size), random.nextInt(size), 1 + random.nextInt(100)));
              }
              return new Network(size, roads);
            })
        .sizes(10, 100, 1000)
        .reference("plain", ShortestRoutes::plain)
        .strategy("fast", ShortestRoutes::fast)
        .build();
  }

  public record Road(int from, int to, int length) {}

  public record Network(int towns, List<Road> roads) {}

  static long[] plain(Network n) {
    long[] distance = new long[n.towns()];
    Arrays.fill(distance, Long.MAX_VALUE);
    distance[0] = 0;
    for (int round = 1; round < n.towns(); round++) {
      for (Road r : n.roads()) {
        if (distance[r.from()] == Long.MAX_VALUE) continue;
        distance[r.to()] = Math.min(distance[r.to()], distance[r.from()] + r.length());
      }
    }
    return distance;
  }

  static long[] fast(Network n) {
    List<List<Road>> out = new ArrayList<>();
    for (int i = 0; i < n.towns(); i++) out.add(new ArrayList<>());
    for (Road r : n.roads()) out.get(r.from()).add(r);
    long[] distance = new long[n.towns()];
    Arrays.fill(distance, Long.MAX_VALUE);
    distance[0] = 0;
    boolean[] settled = new boolean[n.towns()];
    PriorityQueue<long[]> queue = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
    queue.add(new long[] {0, 0});
    while (!queue.isEmpty()) {
      int town = (int) queue.poll()[1];
      if (settled[town]) continue;
      settled[town] = true;
      for (Road r : out.get(town)) {
        long through = distance[town] + r.length();
        if (through < distance[r.to()]) {
          distance[r.to()] = through;
          queue.add(new long[] {through, r.to()});
        }
      }
    }
    return distance;
  }
}
