package dev.bakeoff.internal.sudoku;

import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of text taken as cells, without its frame and separators.
 *
 * @param delimited whether the cells were fields, in which an empty one is an empty cell
 */
record CellLine(long number, List<String> cells, boolean delimited) {
  private static final Pattern BARS = Pattern.compile("[!\u2502\u2503\u2551]");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;:|/\"'\\[\\](){}]+");

  static CellLine of(long number, String text) {
    String line = BARS.matcher(text).replaceAll("|");
    char delimiter = Fields.delimiter(line);
    if (delimiter == '|') {
      line = line.strip().replaceAll("^\\|(.*)\\|$", "$1");
    }
    List<String> words = SEPARATORS.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
    List<String> fields = Fields.split(line, delimiter);
    // With a full set of cells, any empty fields can only be padding.
    if (delimiter != ' '
        && fields.size() >= 7
        && words.size() != (fields.size() < 40 ? 9 : 81)
        && fields.stream().filter(field -> !field.isEmpty()).count() == words.size()
        && (words.isEmpty() || isMostlySingle(words))) {
      return new CellLine(number, fields, true);
    }
    // Among single cells, "10" is one bad cell and not two good ones.
    boolean spaced = words.size() >= 7 && isMostlySingle(words);
    return new CellLine(number, spaced ? words : Records.symbols(String.join("", words)), false);
  }

  private static boolean isMostlySingle(List<String> words) {
    return 2 * words.stream().filter(word -> word.length() == 1).count() >= words.size();
  }

  /** How many could be cells. */
  long plausible() {
    return cells.stream()
        .filter(cell -> cell.isEmpty() || (cell.length() == 1 && Records.mayBeCell(cell.charAt(0))))
        .count();
  }

  /** For a line like {@code ---------}, which may be a row of blanks or a rule: its symbol. */
  @Nullable String soleSymbol() {
    boolean uniform =
        (cells.size() == 9 || (delimited && cells.size() == 10))
            && new HashSet<>(cells).size() == 1;
    return uniform && List.of("", "-", "_", "*").contains(cells.get(0)) ? cells.get(0) : null;
  }
}
