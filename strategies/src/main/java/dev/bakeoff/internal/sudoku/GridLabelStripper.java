package dev.bakeoff.internal.sudoku;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Recognises and removes what surrounds the cells of a grid: column names, row labels, empty rows
 * and trailing delimiters.
 */
final class GridLabelStripper {
  private static final Pattern LABEL = Pattern.compile("r?\\d\\.?|[A-Ja-j]\\.?");
  private static final List<String> COLUMNS =
      List.of("123456789", "012345678", "ABCDEFGHI", "abcdefghi");

  private GridLabelStripper() {}

  /**
   * Whether the line is 1 to 9, 0 to 8 or A to I, perhaps after a corner cell. A row of a board may
   * look the same.
   */
  static boolean namesColumns(CellLine line) {
    List<String> cells = line.cells();
    int corner = cells.size() - 9;
    return (corner == 0 || (corner == 1 && !hasLabel(line)))
        && COLUMNS.contains(String.join("", cells.subList(corner, cells.size())));
  }

  /**
   * Whether it could be a label and nine cells, perhaps with the label again or a last delimiter.
   */
  static boolean hasLabel(CellLine line) {
    List<String> cells = line.cells();
    return (cells.size() == 10 || endsInMargin(cells)) && LABEL.matcher(cells.get(0)).matches();
  }

  private static boolean endsInMargin(List<String> cells) {
    return cells.size() == 11 && (cells.get(10).isEmpty() || cells.get(10).equals(cells.get(0)));
  }

  /** Whether the rows begin with labels that count up or down. */
  static boolean areLabelled(List<CellLine> rows) {
    if (2 * rows.stream().filter(GridLabelStripper::hasLabel).count() <= rows.size()) {
      return false;
    }
    int[] labels = rows.stream().mapToInt(GridLabelStripper::label).toArray();
    return IntStream.of(1, -1)
        .anyMatch(
            step ->
                IntStream.range(1, labels.length).allMatch(i -> labels[i] == labels[i - 1] + step));
  }

  private static int label(CellLine row) {
    String first = row.cells().get(0);
    return LABEL.matcher(first).matches() ? first.charAt(first.startsWith("r") ? 1 : 0) : 0;
  }

  /** An eleventh cell is a margin only if every row has one; in one row it is a cell too many. */
  static List<CellLine> withoutLabels(List<CellLine> rows) {
    boolean margin = rows.stream().allMatch(row -> endsInMargin(row.cells()));
    return rows.stream()
        .map(row -> row.with(row.cells().subList(1, margin ? 10 : row.cells().size())))
        .toList();
  }

  /** A spreadsheet's empty rows are spacing if the others make exactly one grid. */
  static List<CellLine> withoutEmptyRows(List<CellLine> rows) {
    List<CellLine> filled = rows.stream().filter(row -> !"".equals(row.repeatedSymbol())).toList();
    return filled.size() == 9 && rows.size() < 18 ? filled : rows;
  }

  /** A delimiter at the end of every row closes the last cell; it does not open a tenth. */
  static boolean allEndInDelimiter(List<CellLine> rows) {
    return rows.stream().anyMatch(CellLine::delimited)
        && rows.stream()
            .allMatch(
                r -> !r.delimited() || (r.cells().size() == 10 && r.cells().get(9).isEmpty()));
  }

  /** Drops an empty tenth field, if the rows are closed or the other nine are all filled. */
  static CellLine withoutPadding(CellLine row, boolean closed) {
    List<String> cells = row.cells();
    if (cells.size() != 10 || !(closed || Collections.frequency(cells, "") == 1)) {
      return row;
    }
    return cells.get(9).isEmpty()
        ? row.with(cells.subList(0, 9))
        : cells.get(0).isEmpty() ? row.with(cells.subList(1, 10)) : row;
  }
}
