package dev.bakeoff.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.AnyLayoutReader;
import dev.bakeoff.internal.sudoku.BoardSink;
import dev.bakeoff.internal.sudoku.StrictGridReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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

    /** Something is meant as a board, but is not one. The line is that of the fault. */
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
    if (strict) {
      StrictGridReader.read(input.lines(), new BoardMaker(listener));
    } else {
      AnyLayoutReader.read(input, column, new BoardMaker(listener));
    }
  }

  private record BoardMaker(Listener listener) implements BoardSink {
    @Override
    public void board(long line, byte[] digits) {
      listener.board(line, new Board(digits));
    }

    @Override
    public void malformed(long line, String cause) {
      listener.malformed(line, cause);
    }

    @Override
    public void note(String sentence) {
      listener.note(sentence);
    }
  }

  static Board parse(String text) {
    List<Board> boards = new ArrayList<>();
    try {
      strict().read(new ByteArrayInputStream(text.getBytes(UTF_8)), failFast(boards, note -> {}));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return boards.get(0);
  }

  /** For a race, in which one malformed record is reason to stop. */
  static List<Board> readAll(Path file) throws IOException {
    List<Board> boards = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      anyLayout().read(in, failFast(boards, System.err::println));
    }
    return boards;
  }

  /** A listener that collects boards and throws at the first malformed record. */
  static Listener failFast(List<Board> boards, Consumer<String> notes) {
    return new Listener() {
      @Override
      public void board(long line, Board board) {
        boards.add(board);
      }

      @Override
      public void malformed(long line, String cause) {
        throw new BadInputException("line " + line + ": " + cause);
      }

      @Override
      public void note(String sentence) {
        notes.accept(sentence);
      }
    };
  }
}
