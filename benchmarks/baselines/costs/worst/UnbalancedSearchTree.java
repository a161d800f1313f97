import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Inserts all keys into an unbalanced binary search tree, whose worst case is O(n^2) on distinct
 * keys in sorted order.
 */
public class UnbalancedSearchTree implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("unbalanced-search-tree")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(
            Contender.<int[], Integer>of("subject", UnbalancedSearchTree::solve).cost("O(n log n)"))
        .build();
  }

  static final class Node {
    final int key;
    Node left, right;

    Node(int key) {
      this.key = key;
    }
  }

  static int solve(int[] keys) {
    Node root = null;
    int count = 0;
    for (int key : keys) {
      Node parent = null, at = root;
      while (at != null && at.key != key) {
        parent = at;
        at = key < at.key ? at.left : at.right;
      }
      if (at != null) continue;
      if (parent == null) root = new Node(key);
      else if (key < parent.key) parent.left = new Node(key);
      else parent.right = new Node(key);
      count++;
    }
    return count;
  }
}
