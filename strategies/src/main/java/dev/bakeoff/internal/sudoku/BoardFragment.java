package dev.bakeoff.internal.sudoku;

import java.util.List;

/** A string or a list from the input, classified as a cell, a row, a board or none of these. */
sealed interface BoardFragment {
  /** Text that stands where a cell might. An empty one is an empty cell. */
  record Cell(long line, String text) implements BoardFragment {}

  /** Too few cells to be meant as a whole board. */
  record Row(long line, List<Cell> cells) implements BoardFragment {
    static Row of(long line, List<String> cells) {
      return new Row(line, cells.stream().map(text -> new Cell(line, text)).toList());
    }
  }

  /** Something that looks like a board. It is checked only if its column or field is chosen. */
  non-sealed interface BoardCandidate extends BoardFragment {
    void report(BoardEmitter emitter);
  }

  /** Something that is no board itself. Any boards in it are already dealt with. */
  enum Container implements BoardFragment {
    OBJECT,
    BOARDS
  }
}
