import java.util.*;

class TreeNode {
  int val;
  TreeNode left;
  TreeNode right;

  TreeNode() {}

  TreeNode(int val) {
    this.val = val;
  }

  TreeNode(int val, TreeNode left, TreeNode right) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class Solution {
  public List<List<Integer>> levelOrder(TreeNode root) {
    List<List<Integer>> res = new ArrayList<>();
    for (int depth = 0; ; depth++) {
      List<Integer> level = new ArrayList<>();
      collect(root, depth, level);
      if (level.isEmpty()) return res;
      res.add(level);
    }
  }

  private void collect(TreeNode node, int depth, List<Integer> level) {
    if (node == null) return;
    if (depth == 0) {
      level.add(node.val);
      return;
    }
    collect(node.left, depth - 1, level);
    collect(node.right, depth - 1, level);
  }
}
