import dev.bakeoff.core.*;
import java.util.*;

public class Tree implements ProblemProvider {
  public Problem<int[], Tree.Node> problem() {
    return Problem.<int[], Tree.Node>named("tree")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("ref", a -> new Node(a.length, List.of(new Node(1, List.of()))))
        .strategy("wrong-values", a -> new Node(-5, List.of(new Node(99, List.of()))))
        .build();
  }

  static class Node implements Iterable<Node> { // iterates over its children
    final int value;
    final List<Node> children;

    Node(int v, List<Node> c) {
      value = v;
      children = c;
    }

    public Iterator<Node> iterator() {
      return children.iterator();
    }
  }
}
