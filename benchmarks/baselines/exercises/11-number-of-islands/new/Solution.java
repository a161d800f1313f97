import java.util.*;

class Solution {
  public int numIslands(char[][] grid) {
    int count = 0, n = grid[0].length;
    Deque<Integer> stack = new ArrayDeque<>();
    for (int i = 0; i < grid.length; i++) {
      for (int j = 0; j < n; j++) {
        if (grid[i][j] != '1') continue;
        count++;
        sink(grid, i, j, stack);
        while (!stack.isEmpty()) {
          int cell = stack.pop();
          int r = cell / n, c = cell % n;
          sink(grid, r + 1, c, stack);
          sink(grid, r - 1, c, stack);
          sink(grid, r, c + 1, stack);
          sink(grid, r, c - 1, stack);
        }
      }
    }
    return count;
  }

  private void sink(char[][] grid, int r, int c, Deque<Integer> stack) {
    if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != '1') return;
    grid[r][c] = '0';
    stack.push(r * grid[0].length + c);
  }
}
