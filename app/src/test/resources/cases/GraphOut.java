import dev.bakeoff.core.*;
import java.util.*;

public class GraphOut implements ProblemProvider {
  public Problem<int[], GraphOut.Node> problem() {
    return Problem.<int[], GraphOut.Node>named("graphout")
        .workload("w", (n, r) -> new int[] {n + 1, r.nextInt()})
        .sizes(10_000)
        .pool(2)
        .reference("ref", a -> graph(a[0], new Random(a[1])).get(0))
        .strategy("same", a -> graph(a[0], new Random(a[1])).get(0))
        .build();
  }

  static class Node {
    final int id;
    final Set<Node> next = new HashSet<>();

    Node(int i) {
      id = i;
    }
  }

  static List<Node> graph(int n, java.util.random.RandomGenerator r) {
    var l = new ArrayList<Node>();
    for (int i = 0; i < n; i++) l.add(new Node(i));
    for (Node x : l) for (int k = 0; k < 3; k++) x.next.add(l.get(r.nextInt(n)));
    return l;
  }
}
