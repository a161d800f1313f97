import java.util.*;

class Solution {
  public int numIslands(char[][] grid) {
    int m = grid.length, n = grid[0].length, count = 0;
    int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        if (grid[i][j] != '1' || !seen.add(i + "," + j)) continue;
        count++;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {i, j});
        while (!queue.isEmpty()) {
          int[] cell = queue.poll();
          for (int[] d : dirs) {
            int r = cell[0] + d[0], c = cell[1] + d[1];
            if (r < 0 || c < 0 || r >= m || c >= n) continue;
            if (grid[r][c] == '1' && seen.add(r + "," + c)) {
              queue.add(new int[] {r, c});
            }
          }
        }
      }
    }
    return count;
  }
}
