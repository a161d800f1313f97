package dev.bakeoff.core.internal.values.snapshot;

import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Layout;
import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A hash of a graph that is the same in another JVM, which {@code hashCode} need not be. It depends
 * neither on the order of fields nor on whether equal objects are shared.
 */
final class GraphDigest {
  /** How many links away the hash of a node on a cycle looks. */
  private static final int REACH = 16;

  private GraphDigest() {}

  static long of(ValueGraph graph) {
    List<Node> nodes = graph.nodes();
    long[] hashes = new long[nodes.size()];
    boolean[] done = new boolean[nodes.size()];
    List<Integer> cyclic = new ArrayList<>();
    for (int i : graph.bottomUp()) {
      Node node = nodes.get(i);
      done[i] =
          Arrays.stream(node.parts())
              .allMatch(p -> !ValueGraph.isLink(p) || done[ValueGraph.target(p)]);
      if (done[i]) {
        hashes[i] = hash(node, hashes);
      } else {
        cyclic.add(i);
      }
    }
    // A cycle has no bottom to start from. Each node hashes its surroundings, and all of them
    // count.
    for (int round = 0; round < REACH && !cyclic.isEmpty(); round++) {
      long[] before = hashes.clone();
      cyclic.forEach(i -> hashes[i] = hash(nodes.get(i), before));
    }
    return hashes[0] + cyclic.stream().mapToLong(i -> mix(hashes[i])).distinct().sum();
  }

  private static long hash(Node node, long[] hashes) {
    Layout layout = node.layout();
    boolean ordered = layout.equals(Layout.SEQUENCE);
    long hash = mix(layout.name().hashCode());
    for (int i = 0; i < node.parts().length; i++) {
      long part = node.parts()[i];
      long place = ordered ? i : layout.fields().isEmpty() ? 0 : layout.fields().get(i).hashCode();
      hash += mix(mix(ValueGraph.isLink(part) ? hashes[ValueGraph.target(part)] : part) + place);
    }
    return hash;
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
