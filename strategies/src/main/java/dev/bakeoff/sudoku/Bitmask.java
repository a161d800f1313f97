package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;

/**
 * Makes one pass, keeping the digits seen in each of the 27 units as the bits of a short.
 *
 * <p><b>Cost:</b> up to 81 cell reads and 54 bytes of masks. <b>Pick it</b> when boards tend to
 * fail early, since it stops at the first repeat.
 */
final class Bitmask implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    short[] seen = new short[27]; // nine rows, nine columns, nine boxes
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = board.digitAt(row, column);
        if (digit == 0) {
          continue;
        }
        short bit = (short) (1 << digit);
        int box = row / 3 * 3 + column / 3;
        if (((seen[row] | seen[9 + column] | seen[18 + box]) & bit) != 0) {
          return false;
        }
        seen[row] |= bit;
        seen[9 + column] |= bit;
        seen[18 + box] |= bit;
      }
    }
    return true;
  }
}
