import dev.bakeoff.core.Strategy;
import dev.bakeoff.sudoku.Board;

/**
 * Write the bitmask validator. This one checks rows; make it check columns and boxes in the same
 * pass, with no collection and no array larger than 27 shorts.
 *
 * <p>Grade it with: bakeoff verify sudoku --entry exercises/bitmask
 */
public class Solution implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    short[] seen = new short[27];
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = board.digitAt(row, column);
        if (digit != 0) {
          int bit = 1 << digit;
          if ((seen[row] & bit) != 0) {
            return false;
          }
          seen[row] |= (short) bit;
        }
      }
    }
    return true;
  }
}
