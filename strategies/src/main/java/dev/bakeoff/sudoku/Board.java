package dev.bakeoff.sudoku;

import dev.bakeoff.core.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A 9x9 Sudoku board, which may be incomplete and may break the rules. Immutable. */
public final class Board {
  /** Row by row, then zeros, so that a vector load near the end stays inside the array. */
  final byte[] cells = new byte[112];

  private Board() {}

  /** Copies 81 digits that a reader has checked. */
  Board(byte[] digits) {
    System.arraycopy(digits, 0, cells, 0, 81);
  }

  /**
   * Reads nine lines of nine cells: 1 to 9, with {@code .} or {@code 0} for empty. Spaces, commas
   * and blank lines are dropped. {@link BoardReader} takes other layouts.
   *
   * @throws BadInputException naming the line, if a count or a symbol is wrong
   */
  public static Board parse(String text) {
    return BoardReader.parse(text);
  }

  /**
   * Makes a board from 81 digits, row by row, with 0 for an empty cell.
   *
   * @throws BadInputException if there are more or fewer, or one is not from 0 to 9
   */
  public static Board of(int... digits) {
    if (digits.length != 81) {
      throw new BadInputException("a board has 81 cells, not " + digits.length);
    }
    var board = new Board();
    for (int i = 0; i < 81; i++) {
      if (digits[i] < 0 || digits[i] > 9) {
        throw new BadInputException(
            "row %d, column %d: %d is not from 0 to 9".formatted(i / 9 + 1, i % 9 + 1, digits[i]));
      }
      board.cells[i] = (byte) digits[i];
    }
    return board;
  }

  /** Returns 1 to 9, or 0 for an empty cell. Rows and columns count from 0. */
  public int digitAt(int row, int column) {
    return cells[Objects.checkIndex(row, 9) * 9 + Objects.checkIndex(column, 9)];
  }

  /** Returns whether no digit repeats in a row, column or box. The board need not be solvable. */
  public boolean isValid() {
    return Swar.isValid(cells);
  }

  /** Returns the repeats in rows, then columns, then boxes; within each by index, then digit. */
  public List<Violation> violations() {
    return isValid() ? List.of() : Violation.in(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && Arrays.equals(cells, board.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  /** The 81 cells in one line, with {@code .} for an empty one. */
  @Override
  public String toString() {
    char[] text = new char[81];
    for (int i = 0; i < 81; i++) {
      text[i] = cells[i] == 0 ? '.' : (char) ('0' + cells[i]);
    }
    return new String(text);
  }
}
