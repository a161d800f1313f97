package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.LineScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from text, classifying each line as a whole board, a row of a grid, a title, a rule
 * or a comment.
 */
final class TextBoardReader {
  private static final Pattern COMMENT =
      Pattern.compile("^\\s*\"?(#|//|%).*|\\s(#|//).*", Pattern.DOTALL);
  private static final Pattern HASH_FIELD = Pattern.compile("\\s*\"?#[^\\s,;#]{1,12}[\\s,;]");
  private static final Pattern RULE =
      Pattern.compile("[-=+*_~.:'|!,;\"\\s\u2500-\u257F\u2013\u2014]*+");
  private static final Pattern STROKE = Pattern.compile("[-=+*_~\u2500\u2501\u2550\u2013\u2014]");
  private static final Pattern TITLE = Pattern.compile("[^\\p{L}\\d.]*+(?![Xx]{2})\\p{L}{2}");

  /** Three different letters in a row, which a slip of the hand or of a scanner seldom makes. */
  private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)(\\p{L})(?!\\1|\\2)\\p{L}");

  /** As a row, a date since 2000 would have both 0 and another symbol for its empty cells. */
  private static final Pattern DATE =
      Pattern.compile(
          "[^\\p{L}\\d.]*+(\\d{4}-\\d\\d-\\d\\d|20\\d\\d([-./])\\d\\d?\\2\\d\\d?"
              + "|\\d\\d?([-./])\\d\\d?\\3(20\\d\\d))(?![-\\d]|\\.[\\d.])");

  private static final byte[] ZEROS = new byte[25];

  private final byte[] digits = new byte[81];
  private final BoardEmitter emitter;
  private final BoardColumnReader table;
  private final GridAssembler grids;

  /** Under a heading with a column for each cell and one more, such as an id: that one. */
  private int extraColumn = -1;

  TextBoardReader(@Nullable String column, BoardEmitter emitter) {
    this.emitter = emitter;
    this.table = new BoardColumnReader(column, emitter);
    this.grids = new GridAssembler(emitter);
  }

  void readAll(LineScanner lines) throws IOException {
    while (true) {
      takePlainLines(lines);
      if (!lines.next()) {
        break;
      }
      classify(lines.number(), lines.text());
    }
    grids.end();
    table.end();
    grids.noteTitles();
  }

  private void takePlainLines(LineScanner lines) {
    if (!table.takesBareBoards() || !grids.isIdle()) {
      return;
    }
    for (int at = lines.peek(81); at >= 0; at = lines.peek(81)) {
      // A long tail of zeros gets the closer look of the slow path.
      if (!FastLineDecoder.decode(lines.bytes(), at, digits)
          || Arrays.equals(digits, 15, 40, ZEROS, 0, 25)) {
        return;
      }
      lines.take(81);
      emitter.board(lines.number(), digits);
    }
  }

  private void classify(long number, String whole) {
    boolean mayHaveComment =
        whole.indexOf('#') >= 0 || whole.indexOf('/') >= 0 || whole.indexOf('%') >= 0;
    String line = mayHaveComment ? COMMENT.matcher(whole).replaceFirst("") : whole;
    // "#12" and "#N/A" before a board are fields of its record, and no comment.
    if (line.length() < whole.length()
        && HASH_FIELD.matcher(whole).region(line.length(), whole.length()).lookingAt()
        && !table.parse(number, line).hasBoard()
        && table.parse(number, whole).hasBoard()) {
      line = whole;
    }
    if (line.length() < whole.length() && line.isBlank()) {
      grids.gap();
      return;
    }
    BoardColumnReader.TableLine record = table.parse(number, line);
    boolean isRule = RULE.matcher(line).matches() && STROKE.matcher(line).find();
    // A long rule could pass for a damaged board. Exactly 81 of one symbol is an empty one.
    if (record.hasBoard() && (!isRule || line.strip().matches("(.)\\1{80}|.*\\.{9}.*"))) {
      grids.end();
      table.read(number, record);
      return;
    }
    if (!record.inCode().isEmpty()) {
      grids.end();
      record.inCode().forEach(board -> board.report(emitter));
      return;
    }
    CellLine cells = CellLine.of(number, line);
    if (cells.repeatedSymbol() != null && !table.isDelimitedTable()) {
      grids.row(cells);
    } else if (cells.cells().stream().allMatch(String::isEmpty)) {
      if (!line.contains("|")) {
        grids.gap();
      }
    } else if (isRule && !isDotsWithATypo(cells)) {
      // A rule line is part of a frame, and separates nothing.
    } else if (table.expectsBoardIn(record)) {
      table.read(number, record);
    } else {
      classifyCells(cells, record);
    }
  }

  private static boolean isDotsWithATypo(CellLine line) {
    return line.cells().size() == 9 && Collections.frequency(line.cells(), ".") > 4;
  }

  private void classifyCells(CellLine line, BoardColumnReader.TableLine record) {
    int size = line.cells().size();
    boolean isDate = DATE.matcher(line.text()).lookingAt() && !line.delimited();
    boolean isText = isDate || TITLE.matcher(line.text()).lookingAt() || !line.isMostlyCells();
    if (record.fragment() != null) {
      grids.end();
      emitter.unseparatedBoard(line.number(), record.fragment());
    } else if (!isText && size > PieceClassifier.MAX_ROW) {
      grids.end();
      List<String> cells = new ArrayList<>(line.cells());
      if (extraColumn >= 0) {
        cells.remove(Math.min(extraColumn, size - 1));
      }
      line.with(cells).asBoard().report(emitter);
    } else if (!isText && size >= PieceClassifier.MIN_ROW) {
      grids.row(line);
    } else if ((!isText || (!isDate && mayBeMistypedRow(line))) && grids.isMidGrid()) {
      grids.row(line);
    } else {
      table.heading(record);
      findExtraColumn(FieldSplitter.split(line.text(), FieldSplitter.delimiter(line.text())));
      if (!isDate && line.isShapedLikeARow() && !GridLabelStripper.namesColumns(line)) {
        grids.titleOrRow(line);
      } else {
        grids.title(line.number());
      }
    }
  }

  private void findExtraColumn(List<String> names) {
    if (names.size() == 82) {
      boolean last = names.get(0).matches(".*\\d.*") && !names.get(81).matches(".*\\d.*");
      extraColumn = last ? 81 : 0;
    }
  }

  private static boolean mayBeMistypedRow(CellLine line) {
    int size = line.cells().size();
    return line.isShapedLikeARow()
        || (size >= PieceClassifier.MIN_ROW
            && size <= PieceClassifier.MAX_ROW
            && !WORD.matcher(line.text()).find());
  }
}
