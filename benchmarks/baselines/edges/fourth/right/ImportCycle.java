import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells whether modules import each other in a cycle by counting incoming edges instead of pruning
 * the list over and over. Precondition: none.
 */
public class ImportCycle implements ProblemProvider {
  @Override
  public Problem<List<ImportCycle.Edge>, Boolean> problem() {
    return Problem.<List<ImportCycle.Edge>, Boolean>named("import-cycle")
        .workload("typical", ImportCycle::typical)
        .sizes(30, 300)
        .reference("plain", ImportCycle::plain)
        .strategy("fast", ImportCycle::fast)
        .build();
  }

  public record Edge(String module, String imported) {}

  static List<Edge> typical(int size, Random random) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      edges.add(new Edge("mod" + random.nextInt(size + 1), "mod" + random.nextInt(size + 1)));
    }
    return edges;
  }

  static boolean plain(List<Edge> edges) {
    List<Edge> left = new ArrayList<>(edges);
    while (true) {
      Set<String> imported = left.stream().map(Edge::imported).collect(Collectors.toSet());
      if (!left.removeIf(edge -> !imported.contains(edge.module()))) return !left.isEmpty();
    }
  }

  private static final class Node {
    final List<Node> imports = new ArrayList<>();
    int incoming;
  }

  static boolean fast(List<Edge> edges) {
    Map<String, Node> nodes = new HashMap<>();
    for (Edge edge : edges) {
      Node target = nodes.computeIfAbsent(edge.imported(), name -> new Node());
      nodes.computeIfAbsent(edge.module(), name -> new Node()).imports.add(target);
      target.incoming++;
    }
    Deque<Node> ready = new ArrayDeque<>();
    for (Node node : nodes.values()) if (node.incoming == 0) ready.add(node);
    int done = 0;
    for (; !ready.isEmpty(); done++) {
      for (Node next : ready.poll().imports) if (--next.incoming == 0) ready.add(next);
    }
    return done < nodes.size();
  }
}
