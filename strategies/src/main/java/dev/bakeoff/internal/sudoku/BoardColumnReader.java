package dev.bakeoff.internal.sudoku;

import static dev.bakeoff.internal.sudoku.ListLiteralParser.PLACEHOLDER;
import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.BoardFragment.BoardCandidate;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the board in a line that also holds ids, ratings or another board. */
final class BoardColumnReader {
  private static final int FRAGMENT_LENGTH = 20;
  private static final Pattern BREAKS = Pattern.compile("[\\s,;:|='()\\[\\]]+");
  private static final Pattern SPACED_BOARD = Pattern.compile("[\\d.]{9}([ /|][\\d.]{9}){8}");

  /**
   * A line in its fields.
   *
   * @param boards each thing that is meant as a board, by the index of its field
   * @param fragment a run of cells too short for a board and too long for a number
   * @param inCode the boards of a line of source code, which has no columns to choose from
   */
  record TableLine(
      char delimiter,
      List<String> fields,
      NavigableMap<Integer, BoardCandidate> boards,
      @Nullable String fragment,
      List<BoardCandidate> inCode) {
    boolean hasBoard() {
      return !boards.isEmpty();
    }
  }

  private final @Nullable String wantedColumn;
  private final BoardEmitter emitter;
  private List<String> heading = List.of();
  private @Nullable TableLine firstBoardLine;
  private int column = -1;
  private long shortLines;

  BoardColumnReader(@Nullable String wanted, BoardEmitter emitter) {
    this.wantedColumn = wanted;
    this.emitter = emitter;
  }

  TableLine parse(long line, String text) {
    ListLiteralParser literals = ListLiteralParser.parse(line, text);
    char delimiter = FieldSplitter.delimiter(literals.rest());
    List<String> fields = FieldSplitter.split(literals.rest(), delimiter);
    NavigableMap<Integer, BoardCandidate> boards = new TreeMap<>();
    String fragment = null;
    for (int i = 0; i < fields.size(); i++) {
      String field = fields.get(i);
      if (field.length() >= 4
          && field.length() < 30
          && BoardEmitter.ROUNDED_NUMBER.matcher(field).matches()) {
        put(boards, i, to -> to.unseparatedBoard(line, field));
      } else if (field.length() == 89 && SPACED_BOARD.matcher(field).matches()) {
        put(boards, i, to -> to.unseparatedBoard(line, field.replaceAll("[ /|]", "")));
      } else if (field.length() >= FRAGMENT_LENGTH) {
        for (String word : BREAKS.split(field, -1)) {
          if (word.length() >= PieceClassifier.MIN_BOARD && isMostlyCells(word, 0.85)) {
            put(boards, i, to -> to.unseparatedBoard(line, word));
          } else if (word.length() >= FRAGMENT_LENGTH
              && isMostlyCells(word, 0.95)
              && word.chars().anyMatch(Character::isDigit)) {
            fragment = word;
          }
        }
      }
    }
    if (boards.isEmpty() && isCode(delimiter, fields)) {
      return new TableLine(delimiter, fields, boards, fragment, literals.boards());
    }
    Iterator<BoardCandidate> lists = literals.boards().iterator();
    for (int i = 0; lists.hasNext(); i++) {
      String field = fields.get(i);
      for (int at = field.indexOf(PLACEHOLDER); at >= 0; at = field.indexOf(PLACEHOLDER, at + 1)) {
        put(boards, i, lists.next());
      }
    }
    return new TableLine(delimiter, fields, boards, fragment, List.of());
  }

  private void put(Map<Integer, BoardCandidate> boards, int field, BoardCandidate board) {
    if (boards.putIfAbsent(field, board) != null) {
      emitter.note("field", () -> "A field holds two boards; took the first.");
    }
  }

  /**
   * Whether the line is source code, not a row of a table. In a table, a list is a whole field; in
   * {@code int[][] a = {...};} it is not.
   */
  private boolean isCode(char delimiter, List<String> fields) {
    return wantedColumn == null
        && column < 0
        && delimiter != '\t'
        && (delimiter == ' '
            || delimiter == ':'
            || fields.stream()
                .anyMatch(field -> field.contains(PLACEHOLDER) && !field.equals(PLACEHOLDER)));
  }

  private static boolean isMostlyCells(String word, double share) {
    int cells = 0;
    for (int i = 0; i < word.length(); i++) {
      cells += BoardEmitter.mayBeCell(word.charAt(i)) ? 1 : 0;
    }
    return cells >= share * word.length();
  }

  boolean takesBareBoards() {
    return wantedColumn == null && column <= 0;
  }

  /** Whether the file has shown itself to be a table with delimiters. */
  boolean isDelimitedTable() {
    return firstBoardLine != null && firstBoardLine.delimiter() != ' ';
  }

  /** A line shaped like the table's other records is one, even if its board is missing. */
  boolean expectsBoardIn(TableLine record) {
    return firstBoardLine != null
        && isDelimitedTable()
        && record.delimiter() == firstBoardLine.delimiter()
        && record.fields().size() == firstBoardLine.fields().size()
        && !record.fields().equals(heading);
  }

  void heading(TableLine record) {
    if (firstBoardLine == null) {
      heading = record.fields();
    }
  }

  void read(long line, TableLine record) {
    if (firstBoardLine == null) {
      firstBoardLine = record;
      column =
          wantedColumn == null
              ? columnOfDamagedPuzzle(record)
              : indexOfColumn(wantedColumn, record);
      if (wantedColumn == null
          && column < 0
          && record.boards().size() == 1
          && record.boards().firstKey() > 0) {
        emitter.note(
            "column", () -> "Took the boards from column " + boardColumnNumbers(record) + ".");
      }
    }
    if (column < 0 && record.boards().size() > 1) {
      // From here on, a gap in this column must not let the other one slip in.
      column = record.boards().firstKey();
      emitter.note(
          "columns",
          () ->
              "Columns %s hold boards; took column %d. To take another, give bakeoff sudoku --column."
                  .formatted(boardColumnNumbers(record), column + 1));
    }
    int at =
        column >= 0 ? column : (record.hasBoard() ? record : firstBoardLine).boards().firstKey();
    if (at >= record.fields().size()) {
      shortLines++;
    } else if (record.boards().containsKey(at)) {
      requireNonNull(record.boards().get(at)).report(emitter);
    } else if (record.fragment() != null && record.fields().get(at).contains(record.fragment())) {
      emitter.unseparatedBoard(line, record.fragment());
    } else {
      String field = record.fields().get(at);
      emitter.malformed(
          line,
          "column %d holds %s, not a board"
              .formatted(at + 1, field.isEmpty() ? "nothing" : TextInput.quote(field)));
    }
  }

  /**
   * The column of a first puzzle that is too damaged to recognise, or -1. Only the heading tells
   * such a puzzle from an id that precedes a board.
   */
  private int columnOfDamagedPuzzle(TableLine record) {
    return IntStream.range(0, Math.min(heading.size(), record.boards().firstKey()))
        .filter(i -> heading.get(i).matches("(?i)(puzzle|quiz|quizze|board|sudoku|grid)s?"))
        .filter(i -> record.fields().get(i).matches("|[\\d. ]{12,}"))
        .findFirst()
        .orElse(-1);
  }

  private int indexOfColumn(String name, TableLine record) {
    int index =
        name.matches("[1-9]\\d{0,5}")
            ? Integer.parseInt(name) - 1
            : IntStream.range(0, heading.size())
                .filter(i -> heading.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    boolean holdsOther =
        index >= 0
            && index < record.fields().size()
            && !record.boards().containsKey(index)
            && !record.fields().get(index).isEmpty()
            && record.fragment() == null;
    if (index < 0 || holdsOther) {
      throw new BadInputException(
          "column %s holds no boards; they are in column %s"
              .formatted(TextInput.quote(name), boardColumnNumbers(record)));
    }
    return index;
  }

  private static String boardColumnNumbers(TableLine record) {
    return record.boards().keySet().stream()
        .limit(9)
        .map(i -> "" + (i + 1))
        .collect(Collectors.joining(" and "));
  }

  void end() {
    if (wantedColumn != null && firstBoardLine == null && emitter.count > 0) {
      emitter.note("no columns", () -> "--column does not apply to grids, and was ignored.");
    }
    if (shortLines > 0 && emitter.count > 0) {
      emitter.note(
          "short",
          () -> "Left out lines that have no column " + (column + 1) + ": " + shortLines + ".");
    }
  }
}
