class Solution {
  public boolean isValidSudoku(char[][] board) {
    for (int r = 0; r < 9; r++) {
      for (int c = 0; c < 9; c++) {
        if (board[r][c] != '.' && clashes(board, r, c)) return false;
      }
    }
    return true;
  }

  private boolean clashes(char[][] board, int r, int c) {
    char d = board[r][c];
    for (int i = 0; i < 9; i++) {
      if (i != c && board[r][i] == d) return true;
      if (i != r && board[i][c] == d) return true;
      int br = r / 3 * 3 + i / 3, bc = c / 3 * 3 + i % 3;
      if ((br != r || bc != c) && board[br][bc] == d) return true;
    }
    return false;
  }
}
