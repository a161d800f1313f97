package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;

/**
 * Gives each digit a 4-bit counter within a long, so that adding up a unit counts all its digits at
 * once. A repeat is a counter with any bit set but its lowest.
 *
 * <p><b>Cost:</b> always 81 cell reads, and no branch that depends on the board. <b>Pick it</b> for
 * speed without the Vector API.
 */
final class Swar implements Strategy<Board, Boolean> {
  /** The upper three bits of the counters for 1 to 9. The lowest counter is for empty cells. */
  private static final long MORE_THAN_ONE = 0xEEEEEEEEE0L;

  @Override
  public Boolean solve(Board board) {
    return isValid(board.cells);
  }

  static boolean isValid(byte[] cells) {
    long units = 0;
    long c0 = 0, c1 = 0, c2 = 0, c3 = 0, c4 = 0, c5 = 0, c6 = 0, c7 = 0, c8 = 0;
    for (int band = 0; band < 81; band += 27) {
      long left = 0, middle = 0, right = 0;
      for (int i = band; i < band + 27; i += 9) {
        long a = one(cells[i]), b = one(cells[i + 1]), c = one(cells[i + 2]);
        c0 += a;
        c1 += b;
        c2 += c;
        long first = a + b + c;
        long d = one(cells[i + 3]), e = one(cells[i + 4]), f = one(cells[i + 5]);
        c3 += d;
        c4 += e;
        c5 += f;
        long second = d + e + f;
        long g = one(cells[i + 6]), h = one(cells[i + 7]), k = one(cells[i + 8]);
        c6 += g;
        c7 += h;
        c8 += k;
        long third = g + h + k;
        left += first;
        middle += second;
        right += third;
        units |= first + second + third;
      }
      units |= left | middle | right;
    }
    units |= c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8;
    return (units & MORE_THAN_ONE) == 0;
  }

  private static long one(int digit) {
    return 1L << (4 * digit);
  }
}
