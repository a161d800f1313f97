package dev.bakeoff.internal.sudoku;

/** Receives what the readers find, in the order of the file. Lines count from 1. */
public interface BoardSink {
  /** A board as 81 digits that have been checked. The reader goes on to reuse the array. */
  void board(long line, byte[] digits);

  /** Something that is meant as a board, but is not one. */
  void malformed(long line, String cause);

  /** A choice of the reader's that the user should know of. */
  void note(String sentence);
}
