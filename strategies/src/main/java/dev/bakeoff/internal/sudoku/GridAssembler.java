package dev.bakeoff.internal.sudoku;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers rows into grids. A blank line may stand between grids, between bands or between all rows,
 * so rows are judged a paragraph at a time: a grid with a row too few must not borrow from the
 * next.
 */
final class GridAssembler {
  /** A paragraph this long is taken to be whole grids, so that memory stays bounded. */
  private static final int MAX_PARAGRAPH = 4_500;

  private final BoardEmitter emitter;
  private final List<CellLine> paragraph = new ArrayList<>();
  private final List<CellLine> pending = new ArrayList<>();
  private int pendingParagraphs;
  private int gap;
  private int blankLinesInGrid;

  /** A line above the grid that is either its title or its first row, badly typed. */
  private @Nullable CellLine titleOrFirstRow;

  private boolean hasColumnNumbers;
  private long titles;
  private long firstTitle;

  GridAssembler(BoardEmitter emitter) {
    this.emitter = emitter;
  }

  boolean isIdle() {
    return paragraph.isEmpty() && pending.isEmpty() && titleOrFirstRow == null;
  }

  boolean isMidGrid() {
    int bands = pending.size() <= 3 * pendingParagraphs ? pending.size() : 0;
    return (bands + paragraph.stream().filter(row -> row.repeatedSymbol() == null).count()) % 9
        != 0;
  }

  void row(CellLine row) {
    if (GridLabelStripper.hasLabel(row)) {
      dropColumnNumbers();
    }
    paragraph.add(row);
    if (paragraph.size() == 2 * MAX_PARAGRAPH) {
      List<CellLine> rows = takeParagraph();
      int whole = rows.size() / 9 * 9;
      flushPending();
      emit(rows.subList(0, whole));
      paragraph.addAll(rows.subList(whole, rows.size()));
    }
  }

  /**
   * Drops a line of column numbers. It looks like a row that holds 1 to 9, so it is recognised only
   * once the row below turns out to have a label.
   */
  private void dropColumnNumbers() {
    int last = paragraph.size() - 1;
    if (last >= 0 && paragraph.get(last).repeatedSymbol() != null) {
      last--;
    }
    if (last >= 0 && GridLabelStripper.namesColumns(paragraph.get(last))) {
      paragraph.subList(last, paragraph.size()).clear();
      hasColumnNumbers = true;
    } else if (last < 0 && pending.size() == 1 && GridLabelStripper.namesColumns(pending.get(0))) {
      pending.clear();
      pendingParagraphs = 0;
      hasColumnNumbers = true;
    }
  }

  /** A line between grids that is a row if the next grid is one short, or if another follows. */
  void titleOrRow(CellLine line) {
    CellLine above = titleOrFirstRow;
    if (above != null && paragraph.isEmpty() && pending.isEmpty()) {
      titleOrFirstRow = null;
      row(above);
      row(line);
    } else {
      end();
      titleOrFirstRow = line;
    }
  }

  void title(long line) {
    end();
    countTitle(line);
  }

  private void countTitle(long line) {
    firstTitle = titles++ == 0 ? line : firstTitle;
  }

  void noteTitles() {
    if (titles > 0 && emitter.count > 0) {
      emitter.note(
          "titles",
          () ->
              titles == 1
                  ? "Took line " + firstTitle + " for a title or heading."
                  : "Took %d lines for titles or headings, from line %d."
                      .formatted(titles, firstTitle));
    }
  }

  /** A blank line or a comment. */
  void gap() {
    List<CellLine> rows = takeParagraph();
    if (!rows.isEmpty()) {
      if (!pending.isEmpty() && !continues(rows)) {
        flushPending();
      }
      blankLinesInGrid = gap;
      gap = 0;
      pending.addAll(rows);
      pendingParagraphs++;
      if (pending.size() >= 9 || (pendingParagraphs == 3 && isInBandsOfThree())) {
        flushPending();
      }
    }
    gap++;
  }

  /** Ends the current grid, at a title, a one-line board or the end of the file. */
  void end() {
    if (!isIdle()) {
      gap();
      flushPending();
    }
  }

  private boolean continues(List<CellLine> rows) {
    if (pendingParagraphs > 1
        && pendingParagraphs == pending.size()
        && gap > blankLinesInGrid
        && pendingParagraphs % 3 != 0) {
      return false; // Double-spaced rows, and a wider gap.
    }
    return pending.size() + rows.size() <= 9 || (isInBandsOfThree() && rows.size() <= 4);
  }

  private boolean isInBandsOfThree() {
    return pending.size() >= 3 * pendingParagraphs - 1
        && pending.size() <= 3 * pendingParagraphs + 1;
  }

  /** Empties the paragraph. A line of nine dashes is a row only where dashes are the blanks. */
  private List<CellLine> takeParagraph() {
    Set<String> used = new HashSet<>();
    Stream.concat(pending.stream(), paragraph.stream())
        .filter(row -> row.repeatedSymbol() == null)
        .forEach(row -> used.addAll(row.cells()));
    boolean allBlank =
        paragraph.size() % 3 == 0 && paragraph.stream().allMatch(r -> r.repeatedSymbol() != null);
    List<CellLine> rows =
        paragraph.stream()
            .filter(
                r -> allBlank || r.repeatedSymbol() == null || used.contains(r.repeatedSymbol()))
            .toList();
    paragraph.clear();
    int last = rows.size() - 1;
    boolean footer =
        last > 0
            && GridLabelStripper.namesColumns(rows.get(last))
            && GridLabelStripper.hasLabel(rows.get(last - 1));
    return footer ? rows.subList(0, last) : rows;
  }

  private void flushPending() {
    if (titleOrFirstRow != null && pending.size() % 9 == 8) {
      pending.add(0, titleOrFirstRow);
    } else if (titleOrFirstRow != null) {
      countTitle(titleOrFirstRow.number());
    }
    titleOrFirstRow = null;
    emit(GridLabelStripper.withoutEmptyRows(pending));
    pending.clear();
    pendingParagraphs = 0;
  }

  private void emit(List<CellLine> rows) {
    int step = rows.size() % 9 == 0 ? 9 : rows.size();
    for (int i = 0; i < rows.size(); i += step) {
      report(rows.subList(i, i + step));
    }
  }

  private void report(List<CellLine> grid) {
    long line = grid.get(0).number();
    boolean closed = GridLabelStripper.allEndInDelimiter(grid);
    if (grid.size() != 9 || !GridLabelStripper.areLabelled(grid)) {
      emitter.rows(
          line,
          grid.stream().map(r -> GridLabelStripper.withoutPadding(r, closed).asRow()).toList());
    } else if (closed && !hasColumnNumbers && BoardEmitter.mayBeCell(grid.get(0).cells().get(0))) {
      emitter.malformed(
          line,
          "each row has 10 fields; remove the first if it numbers the rows, or else the empty last one");
    } else {
      emitter.note("labels", () -> "Took the first column for row labels, from line " + line + ".");
      emitter.rows(
          line, GridLabelStripper.withoutLabels(grid).stream().map(CellLine::asRow).toList());
    }
  }
}
