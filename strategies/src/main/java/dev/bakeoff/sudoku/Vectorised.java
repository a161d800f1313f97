package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;

/**
 * Checks many cells in each instruction, with the Vector API.
 *
 * <p><b>Cost:</b> about 50 vector operations where vectors have 512 bits, and 54 to 96 comparisons
 * on common narrower ones. <b>Pick it</b> for long runs in a JVM that has the incubator module:
 * until the JIT compiler has reached it, it is the slowest of all.
 */
final class Vectorised implements Strategy<Board, Boolean> {
  @Override
  public Boolean solve(Board board) {
    return OneHotKernel.FITS
        ? OneHotKernel.isValid(board.cells)
        : ShiftedCompareKernel.isValid(board.cells);
  }
}
