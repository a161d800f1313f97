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
final class Grids {
  /** A paragraph this long is taken to be whole grids, so that memory stays bounded. */
  private static final int MAX_PARAGRAPH = 4_500;

  private final Records records;
  private final List<CellLine> paragraph = new ArrayList<>();
  private final List<CellLine> pending = new ArrayList<>();
  private int parts;
  private int gap;
  private int innerGap;

  /** A line above the grid that is either its title or its first row, badly typed. */
  private @Nullable CellLine doubtful;

  private boolean hasColumnNumbers;
  private long titles;
  private long firstTitle;

  Grids(Records records) {
    this.records = records;
  }

  boolean isIdle() {
    return paragraph.isEmpty() && pending.isEmpty() && doubtful == null;
  }

  boolean isMidGrid() {
    int bands = pending.size() <= 3 * parts ? pending.size() : 0;
    return (bands + paragraph.stream().filter(row -> row.soleSymbol() == null).count()) % 9 != 0;
  }

  void row(CellLine row) {
    if (Margins.hasLabel(row)) {
      dropColumnNumbers();
    }
    paragraph.add(row);
    if (paragraph.size() == 2 * MAX_PARAGRAPH) {
      List<CellLine> rows = takeParagraph();
      int whole = rows.size() / 9 * 9;
      endPending();
      emit(rows.subList(0, whole));
      paragraph.addAll(rows.subList(whole, rows.size()));
    }
  }

  /** Only the label on the row below tells column numbers from a row that holds 1 to 9. */
  private void dropColumnNumbers() {
    int last = paragraph.size() - 1;
    if (last >= 0 && paragraph.get(last).soleSymbol() != null) {
      last--;
    }
    if (last >= 0 && Margins.namesColumns(paragraph.get(last))) {
      paragraph.subList(last, paragraph.size()).clear();
      hasColumnNumbers = true;
    } else if (last < 0 && pending.size() == 1 && Margins.namesColumns(pending.get(0))) {
      pending.clear();
      parts = 0;
      hasColumnNumbers = true;
    }
  }

  /** A line between grids that is a row if the next grid is one short, or if another follows. */
  void titleOrRow(CellLine line) {
    CellLine above = doubtful;
    if (above != null && paragraph.isEmpty() && pending.isEmpty()) {
      doubtful = null;
      row(above);
      row(line);
    } else {
      end();
      doubtful = line;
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
    if (titles > 0 && records.count > 0) {
      records.note(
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
        endPending();
      }
      innerGap = gap;
      gap = 0;
      pending.addAll(rows);
      parts++;
      if (pending.size() >= 9 || (parts == 3 && isBanded())) {
        endPending();
      }
    }
    gap++;
  }

  /** Something that no grid reaches across: a title, a whole board, the end of the file. */
  void end() {
    if (!isIdle()) {
      gap();
      endPending();
    }
  }

  private boolean continues(List<CellLine> rows) {
    if (parts > 1 && parts == pending.size() && gap > innerGap && parts % 3 != 0) {
      return false; // Double-spaced rows, and a wider gap.
    }
    return pending.size() + rows.size() <= 9 || (isBanded() && rows.size() <= 4);
  }

  private boolean isBanded() {
    return pending.size() >= 3 * parts - 1 && pending.size() <= 3 * parts + 1;
  }

  /** Empties the paragraph. A line of nine dashes is a row only where dashes are the blanks. */
  private List<CellLine> takeParagraph() {
    Set<String> used = new HashSet<>();
    Stream.concat(pending.stream(), paragraph.stream())
        .filter(row -> row.soleSymbol() == null)
        .forEach(row -> used.addAll(row.cells()));
    boolean allBlank =
        paragraph.size() % 3 == 0 && paragraph.stream().allMatch(r -> r.soleSymbol() != null);
    List<CellLine> rows =
        paragraph.stream()
            .filter(r -> allBlank || r.soleSymbol() == null || used.contains(r.soleSymbol()))
            .toList();
    paragraph.clear();
    int last = rows.size() - 1;
    boolean footer =
        last > 0 && Margins.namesColumns(rows.get(last)) && Margins.hasLabel(rows.get(last - 1));
    return footer ? rows.subList(0, last) : rows;
  }

  private void endPending() {
    if (doubtful != null && pending.size() % 9 == 8) {
      pending.add(0, doubtful);
    } else if (doubtful != null) {
      countTitle(doubtful.number());
    }
    doubtful = null;
    emit(Margins.withoutSpacers(pending));
    pending.clear();
    parts = 0;
  }

  private void emit(List<CellLine> rows) {
    int step = rows.size() % 9 == 0 ? 9 : rows.size();
    for (int i = 0; i < rows.size(); i += step) {
      report(rows.subList(i, i + step));
    }
  }

  private void report(List<CellLine> grid) {
    long line = grid.get(0).number();
    boolean closed = Margins.areClosed(grid);
    if (grid.size() != 9 || !Margins.areLabelled(grid)) {
      records.rows(
          line, grid.stream().map(r -> Margins.withoutPadding(r, closed).asRow()).toList());
    } else if (closed && !hasColumnNumbers && Records.mayBeCell(grid.get(0).cells().get(0))) {
      records.malformed(
          line,
          "each row has 10 fields; remove the first if it numbers the rows, or else the empty last one");
    } else {
      records.note("labels", () -> "Took the first column for row labels, from line " + line + ".");
      records.rows(line, Margins.withoutLabels(grid).stream().map(CellLine::asRow).toList());
    }
  }
}
