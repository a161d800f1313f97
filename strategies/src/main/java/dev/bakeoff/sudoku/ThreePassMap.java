package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the digits of each unit in a map: a pass for rows, one for columns and one for boxes.
 *
 * <p><b>Cost:</b> up to 243 cell reads and 27 maps. <b>Pick it</b> to show the rules as they are
 * written.
 */
final class ThreePassMap implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    for (int row = 0; row < 9; row++) {
      if (repeats(board, row, 0, 1, 9)) {
        return false;
      }
    }
    for (int column = 0; column < 9; column++) {
      if (repeats(board, 0, column, 9, 1)) {
        return false;
      }
    }
    for (int box = 0; box < 9; box++) {
      if (repeats(board, box / 3 * 3, box % 3 * 3, 3, 3)) {
        return false;
      }
    }
    return true;
  }

  private static boolean repeats(Board board, int top, int left, int height, int width) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (int row = top; row < top + height; row++) {
      for (int column = left; column < left + width; column++) {
        int digit = board.digitAt(row, column);
        if (digit != 0 && counts.merge(digit, 1, Integer::sum) > 1) {
          return true;
        }
      }
    }
    return false;
  }
}
