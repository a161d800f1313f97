/**
 * The node class is provided: public class TreeNode { int val; TreeNode left; TreeNode right;
 * TreeNode() {} TreeNode(int val) { this.val = val; } TreeNode(int val, TreeNode left, TreeNode
 * right) { this.val = val; this.left = left; this.right = right; } }
 */
class Solution {
  public int diameterOfBinaryTree(TreeNode root) {
    if (root == null) return 0;
    int through = height(root.left) + height(root.right);
    return Math.max(
        through, Math.max(diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right)));
  }

  private int height(TreeNode node) {
    return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right));
  }
}
