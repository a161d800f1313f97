package dev.bakeoff.sudoku;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from files as people keep them: a board a line, in a column of a table, as grids, or
 * as JSON. It streams, so a file may be of any length. Immutable.
 */
public final class BoardReader {
  /** Is told of each record, in the order of the file. Lines count from 1. */
  public interface Listener {
    /** A board begins on this line. It may well be invalid. */
    void board(long line, Board board);

    /** What begins on this line is meant as a board, but is not one. */
    void malformed(long line, String cause);

    /** The reader made a choice that the user should know of. */
    default void note(String sentence) {}
  }

  private final boolean strict;
  private final @Nullable String column;

  private BoardReader(boolean strict, @Nullable String column) {
    this.strict = strict;
    this.column = column;
  }

  /** Takes any layout. Where a record holds two boards, it takes the first. */
  public static BoardReader anyLayout() {
    return new BoardReader(false, null);
  }

  /** Takes the boards in one column, given by its number from 1, its heading, or its JSON name. */
  public static BoardReader column(String column) {
    return new BoardReader(false, column);
  }

  /** Takes one board, in the form of {@link Board#parse}. */
  public static BoardReader strict() {
    return new BoardReader(true, null);
  }

  /**
   * Reads to the end of the stream, and does not close it.
   *
   * @throws BadInputException if there is no record at all, or the rest cannot be read: broken
   *     JSON, or a line of over 1 MiB
   */
  public void read(InputStream in, Listener listener) throws IOException {
    var input = new TextInput(in);
    var records = new Records(listener);
    if (strict) {
      NineLines.read(input.lines(), listener);
      return;
    } else if (input.isJson()) {
      input.parse(true, json -> new JsonBoards(json, column, records).readAll());
    } else {
      new TextBoards(column, records).readAll(input.lines());
    }
    if (records.count == 0) {
      throw new BadInputException(
          column == null
              ? "no board found: expected 81 cells in a line, nine lines of nine, or JSON"
              : "no board found in column " + TextInput.quote(column));
    }
  }

  /** For a race, in which one malformed record is reason to stop. */
  static List<Board> readAll(Path file) throws IOException {
    List<Board> boards = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      anyLayout().read(in, Records.failFast(boards, System.err::println));
    }
    return boards;
  }
}
