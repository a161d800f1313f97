package dev.bakeoff.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A digit that occurs more than once in a unit. All numbers start at 1.
 *
 * @param type the kind of unit
 * @param index which one; boxes count from left to right, then from top to bottom
 * @param value the digit
 * @param cells every cell of the unit that holds it, in reading order
 */
public record Violation(Type type, int index, int value, List<Cell> cells) {
  /** A kind of unit. */
  public enum Type {
    ROW,
    COLUMN,
    BOX;

    /** The name in lower case, as JSON has it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A place on the board, counted from 1. */
  public record Cell(int row, int column) {}

  /** Makes a violation, with a copy of the list. */
  public Violation {
    cells = List.copyOf(cells);
  }

  static List<Violation> in(Board board) {
    List<Violation> found = new ArrayList<>();
    for (Type type : Type.values()) {
      for (int unit = 0; unit < 9; unit++) {
        for (int digit = 1; digit <= 9; digit++) {
          List<Cell> cells = holding(board, type, unit, digit);
          if (cells.size() > 1) {
            found.add(new Violation(type, unit + 1, digit, cells));
          }
        }
      }
    }
    return List.copyOf(found);
  }

  private static List<Cell> holding(Board board, Type type, int unit, int digit) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      int row = type == Type.ROW ? unit : type == Type.COLUMN ? i : unit / 3 * 3 + i / 3;
      int column = type == Type.ROW ? i : type == Type.COLUMN ? unit : unit % 3 * 3 + i % 3;
      if (board.digitAt(row, column) == digit) {
        cells.add(new Cell(row + 1, column + 1));
      }
    }
    return cells;
  }

  /** For example, "row 1 repeats 5: r1c1, r1c3". */
  @Override
  public String toString() {
    String places =
        cells.stream().map(c -> "r" + c.row() + "c" + c.column()).collect(Collectors.joining(", "));
    return type + " " + index + " repeats " + value + ": " + places;
  }
}
