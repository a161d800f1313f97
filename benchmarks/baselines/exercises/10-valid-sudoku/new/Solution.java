class Solution {
  public boolean isValidSudoku(char[][] board) {
    int[] rows = new int[9], cols = new int[9], boxes = new int[9];
    for (int r = 0; r < 9; r++) {
      for (int c = 0; c < 9; c++) {
        if (board[r][c] == '.') continue;
        int bit = 1 << (board[r][c] - '1');
        int b = r / 3 * 3 + c / 3;
        if (((rows[r] | cols[c] | boxes[b]) & bit) != 0) return false;
        rows[r] |= bit;
        cols[c] |= bit;
        boxes[b] |= bit;
      }
    }
    return true;
  }
}
