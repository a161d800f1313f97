package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.sudoku.BoardFragment.BoardCandidate;
import dev.bakeoff.internal.sudoku.BoardFragment.Cell;
import dev.bakeoff.internal.sudoku.BoardFragment.Row;
import java.util.List;
import java.util.regex.Pattern;

/** Decides whether a string or a list, from JSON or source code, is a cell, a row or a board. */
final class PieceClassifier {
  /** Fewer cells than this could be an id or a size. */
  static final int MIN_ROW = 7;

  /** More cells than this are an attempt at a whole board. */
  static final int MAX_ROW = 18;

  /** Longer than any id or hash that is nearly all digits, and shorter than a board with a typo. */
  static final int MIN_BOARD = 65;

  /** No list that is meant as a board is longer, so no more of one need be kept. */
  static final int MAX_ITEMS = 200;

  private static final Pattern SEPARATORS = Pattern.compile("[\\s,|/]");

  private PieceClassifier() {}

  /** Only quoted text can be a row: a number of nine digits is more likely an id. */
  static BoardFragment ofText(long line, String text, boolean quoted) {
    if (text.length() <= 1) {
      return new Cell(line, text);
    }
    if (!quoted && text.length() == 3 && text.endsWith(".0") && Character.isDigit(text.charAt(0))) {
      return new Cell(line, text.substring(0, 1));
    }
    if (BoardEmitter.ROUNDED_NUMBER.matcher(text).matches()) {
      return (BoardCandidate) emitter -> emitter.unseparatedBoard(line, text);
    }
    String cells = SEPARATORS.matcher(text).replaceAll("");
    long plausible = cells.chars().filter(BoardEmitter::mayBeCell).count();
    if (cells.length() >= 40 && plausible >= 0.85 * cells.length()) {
      return cells.equals(text)
          ? (BoardCandidate) emitter -> emitter.unseparatedBoard(line, text)
          : spaced(line, text);
    }
    boolean isRow = quoted && cells.length() >= 8 && cells.length() <= 10 && plausible >= MIN_ROW;
    return isRow ? Row.of(line, BoardEmitter.characters(cells)) : new Cell(line, text);
  }

  private static BoardCandidate spaced(long line, String text) {
    List<CellLine> lines =
        text.lines().map(row -> CellLine.of(line, row)).filter(r -> !r.cells().isEmpty()).toList();
    return lines.size() == 1
        ? lines.get(0).asBoard()
        : emitter -> emitter.rows(line, lines.stream().map(CellLine::asRow).toList());
  }

  /** A list that is neither a row nor a board is one bad cell of the list around it. */
  static BoardFragment ofList(long line, List<BoardFragment> items) {
    if (items.stream().allMatch(Cell.class::isInstance)) {
      List<Cell> cells = items.stream().map(Cell.class::cast).toList();
      if (cells.size() <= MAX_ROW) {
        return new Row(line, cells);
      }
      if (cells.size() < MAX_ITEMS && areMostlyCells(cells)) {
        return (BoardCandidate) emitter -> emitter.cells(line, cells);
      }
    } else if (items.stream().anyMatch(PieceClassifier::isLikelyRow)) {
      List<Row> rows = items.stream().map(item -> asRow(line, item)).toList();
      if (rows.stream().filter(row -> row.cells().size() >= MIN_ROW).count() >= 2) {
        return (BoardCandidate) emitter -> emitter.rows(line, rows);
      }
    }
    return new Cell(line, "[...]");
  }

  private static boolean isLikelyRow(BoardFragment item) {
    return item instanceof Row row && row.cells().size() >= MIN_ROW && areMostlyCells(row.cells());
  }

  private static boolean areMostlyCells(List<Cell> cells) {
    return 2 * cells.stream().filter(cell -> BoardEmitter.mayBeCell(cell.text())).count()
        > cells.size();
  }

  private static Row asRow(long line, BoardFragment item) {
    if (item instanceof Cell cell) {
      return Row.of(cell.line(), BoardEmitter.characters(cell.text()));
    }
    return item instanceof Row row ? row : new Row(line, List.of());
  }
}
