package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;

/**
 * Makes one pass, ticking each digit off for its row, its column and its box.
 *
 * <p><b>Cost:</b> up to 81 cell reads and three 9x9 arrays. <b>Pick it</b> for the plainest code
 * that reads each cell once.
 */
final class UsedArrays implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    boolean[][] inRow = new boolean[9][9];
    boolean[][] inColumn = new boolean[9][9];
    boolean[][] inBox = new boolean[9][9];
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = board.digitAt(row, column);
        if (digit == 0) {
          continue;
        }
        int box = row / 3 * 3 + column / 3;
        int d = digit - 1;
        if (inRow[row][d] || inColumn[column][d] || inBox[box][d]) {
          return false;
        }
        inRow[row][d] = true;
        inColumn[column][d] = true;
        inBox[box][d] = true;
      }
    }
    return true;
  }
}
