/**
 * The node class is provided: public class TreeNode { int val; TreeNode left; TreeNode right;
 * TreeNode() {} TreeNode(int val) { this.val = val; } TreeNode(int val, TreeNode left, TreeNode
 * right) { this.val = val; this.left = left; this.right = right; } }
 */
class Solution {
  int best = 0;

  public int diameterOfBinaryTree(TreeNode root) {
    height(root);
    return best;
  }

  private int height(TreeNode node) {
    if (node == null) return 0;
    int left = height(node.left), right = height(node.right);
    best = Math.max(best, left + right);
    return 1 + Math.max(left, right);
  }
}
