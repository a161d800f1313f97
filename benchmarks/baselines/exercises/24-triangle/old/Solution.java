class Solution {
  public int minimumTotal(List<List<Integer>> triangle) {
    return walk(triangle, 0, 0);
  }

  private int walk(List<List<Integer>> triangle, int row, int col) {
    if (row == triangle.size()) return 0;
    return triangle.get(row).get(col)
        + Math.min(walk(triangle, row + 1, col), walk(triangle, row + 1, col + 1));
  }
}
