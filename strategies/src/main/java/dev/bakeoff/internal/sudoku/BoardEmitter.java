package dev.bakeoff.internal.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.BoardFragment.Cell;
import dev.bakeoff.internal.sudoku.BoardFragment.Row;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The last step of every reader: checks the cells that were found, and passes on a board or an
 * error that says what is wrong with them.
 */
final class BoardEmitter {
  /** Symbols that some files use for an empty cell. */
  static final String OTHER_BLANKS = "_*Xx-?";

  /** What a spreadsheet makes of 81 digits. */
  static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d([.,]\\d+)?[eE]\\+?[2-8]\\d");

  private static final Pattern TRUNCATED = Pattern.compile("[1-9]\\d{8}(?!0{6})\\d{6}0{66}");

  /** Fewer than this are more likely typos than a convention. */
  private static final int MIN_BLANKS = 9;

  private final BoardSink sink;
  private final Set<String> noted = new HashSet<>();
  long count;

  BoardEmitter(BoardSink sink) {
    this.sink = sink;
  }

  static boolean isPlainCell(int c) {
    return c == '.' || (c >= '0' && c <= '9');
  }

  static boolean mayBeCell(int c) {
    return isPlainCell(c) || OTHER_BLANKS.indexOf(c) >= 0;
  }

  static boolean mayBeCell(String text) {
    return text.isEmpty() || (text.length() == 1 && mayBeCell(text.charAt(0)));
  }

  static String notACell(int row, int column, String text) {
    return "row %d, column %d holds %s; a cell is 1 to 9, or . or 0 for empty"
        .formatted(row, column, TextInput.quote(text));
  }

  static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  void board(long line, byte[] digits) {
    count++;
    sink.board(line, digits);
  }

  void malformed(long line, String cause) {
    count++;
    sink.malformed(line, cause);
  }

  /** Passes on only the first note of each kind. */
  void note(String kind, Supplier<String> sentence) {
    if (noted.add(kind)) {
      sink.note(sentence.get());
    }
  }

  /** A board written without separators. */
  void unseparatedBoard(long line, String word) {
    byte[] digits = new byte[81];
    if (word.length() == 81 && FastLineDecoder.decode(word.getBytes(UTF_8), 0, digits)) {
      if (word.endsWith("0000000000") && TRUNCATED.matcher(word).matches()) {
        note(
            "zeros",
            () ->
                "Line "
                    + line
                    + " has only zeros after 15 digits, as a spreadsheet leaves a long number. Check that it is the board you meant.");
      }
      board(line, digits);
    } else if (ROUNDED_NUMBER.matcher(word).matches()) {
      malformed(
          line,
          TextInput.quote(word)
              + " is a board that a spreadsheet rounded to a number; export it again with the column as text");
    } else {
      cells(line, Row.of(line, characters(word)).cells());
    }
  }

  /** A board as rows. A fault in one row is reported on the line of that row. */
  void rows(long line, List<Row> rows) {
    if (rows.size() != 9) {
      malformed(
          line, "the grid has " + rows.size() + (rows.size() == 1 ? " row" : " rows") + ", not 9");
      return;
    }
    for (int r = 0; r < 9; r++) {
      Row row = rows.get(r);
      if (row.cells().size() != 9) {
        malformed(row.line(), "row %d has %d cells, not 9".formatted(r + 1, row.cells().size()));
        return;
      }
    }
    cells(line, rows.stream().flatMap(row -> row.cells().stream()).toList());
  }

  /** A board as its cells in reading order. A bad one is reported on its own line. */
  void cells(long line, List<Cell> cells) {
    if (cells.size() != 81) {
      malformed(line, "the board has " + cells.size() + " cells, not 81");
      return;
    }
    String blank = otherBlank(cells.stream().map(Cell::text).toList());
    byte[] digits = new byte[81];
    for (int i = 0; i < 81; i++) {
      String cell = cells.get(i).text();
      if (cell.length() == 1 && isPlainCell(cell.charAt(0))) {
        digits[i] = (byte) (cell.equals(".") ? 0 : cell.charAt(0) - '0');
      } else if (!cell.isEmpty() && !cell.equals(blank)) {
        malformed(cells.get(i).line(), notACell(i / 9 + 1, i % 9 + 1, cell));
        return;
      }
    }
    if (blank != null) {
      note(blank, () -> "Read '" + blank + "' as an empty cell, first on line " + line + ".");
    }
    board(line, digits);
  }

  private static @Nullable String otherBlank(List<String> cells) {
    if (cells.contains(".") || cells.contains("0") || cells.contains("")) {
      return null;
    }
    return characters(OTHER_BLANKS).stream()
        .filter(symbol -> Collections.frequency(cells, symbol) >= MIN_BLANKS)
        .findFirst()
        .orElse(null);
  }
}
