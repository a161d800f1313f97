package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.sudoku.BoardFragment.BoardCandidate;
import dev.bakeoff.internal.sudoku.BoardFragment.Row;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of text taken as cells, without its frame and separators.
 *
 * @param text the line from where its cells begin
 * @param delimited whether the cells were fields, in which an empty one is an empty cell
 */
record CellLine(long number, String text, List<String> cells, boolean delimited) {
  private static final Pattern BARS = Pattern.compile("[!\u2502\u2503\u2551]");
  private static final Pattern FLOAT = Pattern.compile("\\d\\.0?");
  private static final Pattern POINT = Pattern.compile("(?<=\\b\\d)\\.0?(?![\\w.])");

  /** How R, pandas and spreadsheets write a missing value. */
  private static final Pattern MISSING =
      Pattern.compile("(?i)(?<![\\w#/<])(NaN?|N/A|<NA>)(?![\\w/>])");

  private static final Pattern BRACKET = Pattern.compile("[\\[\\](){}]");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;:|/\"'\\[\\](){}]+");

  private static final Pattern ROW_NAME =
      Pattern.compile("(?i)[ \"]*+r(?:ow)?[ _]?(\\d)\"?(?: *+[\\t,;:|]| )");

  static CellLine of(long number, String whole) {
    String text = ListLiteralParser.fromFirstCell(whole);
    if (text.indexOf('N') >= 0 || text.indexOf('n') >= 0) {
      String filled = MISSING.matcher(text).replaceAll("0");
      text = words(filled).size() >= PieceClassifier.MIN_ROW ? filled : text;
    }
    Matcher name = ROW_NAME.matcher(text);
    if (!name.lookingAt()) {
      return split(number, text);
    }
    CellLine row = split(number, text.substring(name.end()));
    return row.with(Stream.concat(Stream.of("r" + name.group(1)), row.cells.stream()).toList());
  }

  private static CellLine split(long number, String text) {
    String line = BARS.matcher(text).replaceAll("|");
    char delimiter = FieldSplitter.delimiter(line);
    if (delimiter == '|') {
      line = line.strip().replaceAll("^\\|(.*)\\|$", "$1");
    }
    List<String> words = words(line);
    List<String> fields = FieldSplitter.split(line, delimiter);
    if (Math.max(words.size(), fields.size()) >= PieceClassifier.MIN_ROW && areFloats(words)) {
      return split(number, POINT.matcher(text).replaceAll(""));
    }
    if (delimiter != ' ' && areCells(fields, words)) {
      return new CellLine(number, line, fields, true);
    }
    // Among single cells, "10" is one bad cell and not two good ones.
    List<String> cells =
        words.size() >= PieceClassifier.MIN_ROW && (isMostlySingle(words) || hasOwnBlank(words))
            ? words
            : BoardEmitter.characters(String.join("", words));
    return new CellLine(number, line, cells, false);
  }

  /** As pandas and NumPy write digits: {@code 5.0} or {@code 5.}, all but perhaps a row's label. */
  private static boolean areFloats(List<String> words) {
    return words.stream().anyMatch(FLOAT.asMatchPredicate())
        && words.stream().skip(1).allMatch(FLOAT.asMatchPredicate().or("0"::equals));
  }

  /**
   * Nine words, of which all that are no digit are alike, as with -1 for a blank: a row, and no
   * title.
   */
  private static boolean hasOwnBlank(List<String> words) {
    List<String> others = words.stream().filter(word -> word.length() > 1).distinct().toList();
    return words.size() == 9 && others.size() == 1 && others.get(0).length() < 9;
  }

  private static boolean areCells(List<String> fields, List<String> words) {
    List<String> filled = fields.stream().filter(field -> !field.isEmpty()).toList();
    // With a full set of cells, empty fields are padding, unless the first of ten is a label.
    boolean padded = fields.size() != 10 && words.size() == (fields.size() < 40 ? 9 : 81);
    boolean oneEach =
        filled.equals(words)
            || (fields.size() == 9 && filled.stream().noneMatch(BRACKET.asPredicate()));
    return fields.size() >= PieceClassifier.MIN_ROW && !padded && oneEach && isMostlySingle(filled);
  }

  private static List<String> words(String line) {
    return SEPARATORS.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
  }

  private static boolean isMostlySingle(List<String> words) {
    return 2 * words.stream().filter(word -> word.length() == 1).count() >= words.size();
  }

  CellLine with(List<String> other) {
    return new CellLine(number, text, other, delimited);
  }

  Row asRow() {
    return Row.of(number, cells);
  }

  /**
   * The line as a whole board. Nine groups are read as nine rows, so that a long one cannot make up
   * for a short one.
   */
  BoardCandidate asBoard() {
    List<String> words = words(text);
    if (delimited || words.size() != 9) {
      return emitter -> emitter.cells(number, asRow().cells());
    }
    List<Row> rows =
        words.stream().map(word -> Row.of(number, BoardEmitter.characters(word))).toList();
    return emitter -> emitter.rows(number, rows);
  }

  boolean isMostlyCells() {
    return 2 * cells.stream().filter(BoardEmitter::mayBeCell).count() > cells.size();
  }

  /** Whether it is set out as a row is, whatever its symbols: unlike {@code Puzzle 123}. */
  boolean isShapedLikeARow() {
    List<String> words = words(text);
    return cells.size() == 9
        && (delimited
            || words.size() == 1
            || words.size() == 9
            || words.stream().allMatch(w -> w.length() == 3));
  }

  /** For a line like {@code ---------}, which may be a row of blanks or a rule: its symbol. */
  @Nullable String repeatedSymbol() {
    boolean uniform =
        (cells.size() == 9 || (delimited && cells.size() == 10))
            && new HashSet<>(cells).size() == 1;
    return uniform && List.of("", "-", "_", "*").contains(cells.get(0)) ? cells.get(0) : null;
  }
}
