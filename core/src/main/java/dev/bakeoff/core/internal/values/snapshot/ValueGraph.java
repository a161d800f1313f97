package dev.bakeoff.core.internal.values.snapshot;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A value without its classes. It is flat, so that long chains and cycles are safe.
 *
 * @param nodes the first has the value as its only part
 */
record ValueGraph(List<Node> nodes) implements Serializable {
  /** A class, and the names of its fields. */
  record Layout(String name, List<String> fields) implements Serializable {
    // No class can have these names.
    static final Layout SEQUENCE = new Layout("[]", List.of());
    static final Layout BAG = new Layout("{}", List.of());
  }

  /**
   * An object or a container.
   *
   * @param parts one for each field or item: a {@link #leaf} or a {@link #link}
   */
  @SuppressWarnings("ArrayRecordComponent") // There may be millions, and nodes are never compared.
  record Node(Layout layout, long[] parts) implements Serializable {}

  static long leaf(int hash) {
    return (long) hash << 1;
  }

  static long link(int node) {
    return ((long) node << 1) | 1;
  }

  static boolean isLink(long part) {
    return (part & 1) == 1;
  }

  static int target(long link) {
    return (int) (link >> 1);
  }

  /**
   * Each object whose layout is a key takes the name, and keeps the fields, of that key's value.
   */
  ValueGraph narrowed(Map<Layout, Layout> narrower) {
    return new ValueGraph(
        nodes.stream()
            .map(n -> narrowed(n, narrower.getOrDefault(n.layout(), n.layout())))
            .toList());
  }

  private static Node narrowed(Node node, Layout to) {
    if (to.equals(node.layout())) {
      return node;
    }
    List<String> had = node.layout().fields();
    return new Node(
        to, to.fields().stream().mapToLong(f -> node.parts()[had.indexOf(f)]).toArray());
  }

  /** The nodes that the first leads to, each after its parts unless a cycle forbids that. */
  int[] bottomUp() {
    var order = IntStream.builder();
    int[] nextPart = new int[nodes.size()];
    boolean[] seen = new boolean[nodes.size()];
    var path = new ArrayDeque<Integer>(List.of(0));
    while (!path.isEmpty()) {
      int node = path.peek();
      long[] parts = nodes.get(node).parts();
      if (nextPart[node] == parts.length) {
        order.add(path.pop());
        continue;
      }
      long part = parts[nextPart[node]++];
      if (isLink(part) && !seen[target(part)]) {
        seen[target(part)] = true;
        path.push(target(part));
      }
    }
    return order.build().toArray();
  }
}
