package dev.bakeoff.internal.sudoku;

import static dev.bakeoff.internal.sudoku.Literals.MARK;
import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.Value.Draft;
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
final class BoardColumn {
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
  record Entry(
      char delimiter,
      List<String> fields,
      NavigableMap<Integer, Draft> boards,
      @Nullable String fragment,
      List<Draft> inCode) {
    boolean hasBoard() {
      return !boards.isEmpty();
    }
  }

  private final @Nullable String wanted;
  private final Records records;
  private List<String> heading = List.of();
  private @Nullable Entry first;
  private int column = -1;
  private long shortLines;

  BoardColumn(@Nullable String wanted, Records records) {
    this.wanted = wanted;
    this.records = records;
  }

  Entry look(long line, String text) {
    Literals literals = Literals.in(line, text);
    char delimiter = Fields.delimiter(literals.rest());
    List<String> fields = Fields.split(literals.rest(), delimiter);
    NavigableMap<Integer, Draft> boards = new TreeMap<>();
    String fragment = null;
    for (int i = 0; i < fields.size(); i++) {
      String field = fields.get(i);
      if (field.length() >= 4 && field.length() < 30 && Records.ROUNDED.matcher(field).matches()) {
        put(boards, i, to -> to.word(line, field));
      } else if (field.length() == 89 && SPACED_BOARD.matcher(field).matches()) {
        put(boards, i, to -> to.word(line, field.replaceAll("[ /|]", "")));
      } else if (field.length() >= FRAGMENT_LENGTH) {
        for (String word : BREAKS.split(field, -1)) {
          if (word.length() >= Shapes.MIN_BOARD && isMostlyCells(word, 0.85)) {
            put(boards, i, to -> to.word(line, word));
          } else if (word.length() >= FRAGMENT_LENGTH
              && isMostlyCells(word, 0.95)
              && word.chars().anyMatch(Character::isDigit)) {
            fragment = word;
          }
        }
      }
    }
    if (boards.isEmpty() && isCode(delimiter, fields)) {
      return new Entry(delimiter, fields, boards, fragment, literals.boards());
    }
    Iterator<Draft> lists = literals.boards().iterator();
    for (int i = 0; lists.hasNext(); i++) {
      String field = fields.get(i);
      for (int at = field.indexOf(MARK); at >= 0; at = field.indexOf(MARK, at + 1)) {
        put(boards, i, lists.next());
      }
    }
    return new Entry(delimiter, fields, boards, fragment, List.of());
  }

  private void put(Map<Integer, Draft> boards, int field, Draft board) {
    if (boards.putIfAbsent(field, board) != null) {
      records.note("field", () -> "A field holds two boards; took the first.");
    }
  }

  /** In a table a list fills its field. In {@code int[][] a = {...};} the semicolon parts none. */
  private boolean isCode(char delimiter, List<String> fields) {
    return wanted == null
        && column < 0
        && delimiter != '\t'
        && (delimiter == ' '
            || delimiter == ':'
            || fields.stream().anyMatch(field -> field.contains(MARK) && !field.equals(MARK)));
  }

  private static boolean isMostlyCells(String word, double share) {
    int cells = 0;
    for (int i = 0; i < word.length(); i++) {
      cells += Records.mayBeCell(word.charAt(i)) ? 1 : 0;
    }
    return cells >= share * word.length();
  }

  boolean takesBareBoards() {
    return wanted == null && column <= 0;
  }

  /** Whether the file has shown itself to be a table with delimiters. */
  boolean isUnderWay() {
    return first != null && first.delimiter() != ' ';
  }

  /** A line shaped like the table's other records is one, even if its board is missing. */
  boolean expectsBoardIn(Entry record) {
    return first != null
        && isUnderWay()
        && record.delimiter() == first.delimiter()
        && record.fields().size() == first.fields().size()
        && !record.fields().equals(heading);
  }

  void heading(Entry record) {
    if (first == null) {
      heading = record.fields();
    }
  }

  void read(long line, Entry record) {
    if (first == null) {
      first = record;
      column = wanted == null ? damagedPuzzle(record) : resolve(wanted, record);
      if (wanted == null
          && column < 0
          && record.boards().size() == 1
          && record.boards().firstKey() > 0) {
        records.note("column", () -> "Took the boards from column " + numbers(record) + ".");
      }
    }
    if (column < 0 && record.boards().size() > 1) {
      // From here on, a gap in this column must not let the other one slip in.
      column = record.boards().firstKey();
      records.note(
          "columns",
          () ->
              "Columns %s hold boards; took column %d. To take another, give bakeoff sudoku --column."
                  .formatted(numbers(record), column + 1));
    }
    int at = column >= 0 ? column : (record.hasBoard() ? record : first).boards().firstKey();
    if (at >= record.fields().size()) {
      shortLines++;
    } else if (record.boards().containsKey(at)) {
      requireNonNull(record.boards().get(at)).report(records);
    } else if (record.fragment() != null && record.fields().get(at).contains(record.fragment())) {
      records.word(line, record.fragment());
    } else {
      String field = record.fields().get(at);
      records.malformed(
          line,
          "column %d holds %s, not a board"
              .formatted(at + 1, field.isEmpty() ? "nothing" : TextInput.quote(field)));
    }
  }

  /** In the first record, only the heading can tell a ruined puzzle from an id before a board. */
  private int damagedPuzzle(Entry record) {
    return IntStream.range(0, Math.min(heading.size(), record.boards().firstKey()))
        .filter(i -> heading.get(i).matches("(?i)(puzzle|quiz|quizze|board|sudoku|grid)s?"))
        .filter(i -> record.fields().get(i).matches("|[\\d. ]{12,}"))
        .findFirst()
        .orElse(-1);
  }

  private int resolve(String name, Entry record) {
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
              .formatted(TextInput.quote(name), numbers(record)));
    }
    return index;
  }

  private static String numbers(Entry record) {
    return record.boards().keySet().stream()
        .limit(9)
        .map(i -> "" + (i + 1))
        .collect(Collectors.joining(" and "));
  }

  void end() {
    if (wanted != null && first == null && records.count > 0) {
      records.note("no columns", () -> "--column does not apply to grids, and was ignored.");
    }
    if (shortLines > 0 && records.count > 0) {
      records.note(
          "short",
          () -> "Left out lines that have no column " + (column + 1) + ": " + shortLines + ".");
    }
  }
}
