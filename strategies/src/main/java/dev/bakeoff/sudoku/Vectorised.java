package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;

/**
 * Checks many cells in each instruction, with the Vector API.
 *
 * <p><b>Cost:</b> about 50 vector operations with 512 bits, 57 comparisons with 256, and 114 with
 * 128. Where vectors are narrower still it is {@link Swar}. <b>Pick it</b> for long runs in a JVM
 * that has the incubator module: until the JIT compiler has reached it, it is the slowest of all.
 */
final class Vectorised implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    if (OneHotKernel.FITS) {
      return OneHotKernel.isValid(board.cells);
    }
    return ShiftedCompareKernel.FITS
        ? ShiftedCompareKernel.isValid(board.cells)
        : Swar.isValid(board.cells);
  }
}
