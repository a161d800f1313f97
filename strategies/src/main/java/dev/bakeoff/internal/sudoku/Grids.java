package dev.bakeoff.internal.sudoku;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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

  Grids(Records records) {
    this.records = records;
  }

  boolean isIdle() {
    return paragraph.isEmpty() && pending.isEmpty();
  }

  boolean isMidGrid() {
    return paragraph.stream().filter(row -> row.soleSymbol() == null).count() % 9 != 0;
  }

  void row(CellLine row) {
    paragraph.add(row);
    if (paragraph.size() == 2 * MAX_PARAGRAPH) {
      List<CellLine> rows = withoutRules();
      int whole = rows.size() / 9 * 9;
      endPending();
      emit(rows.subList(0, whole));
      paragraph.addAll(rows.subList(whole, rows.size()));
    }
  }

  /** A blank line or a comment. */
  void gap() {
    List<CellLine> rows = withoutRules();
    if (!rows.isEmpty()) {
      if (!continues(rows)) {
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
  private List<CellLine> withoutRules() {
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
    return rows;
  }

  private void endPending() {
    emit(pending);
    pending.clear();
    parts = 0;
  }

  private void emit(List<CellLine> rows) {
    int step = rows.size() % 9 == 0 ? 9 : rows.size();
    for (int i = 0; i < rows.size(); i += step) {
      List<CellLine> grid = rows.subList(i, i + step);
      // A delimiter at the end of every row closes the last cell; it does not open a tenth.
      boolean closed =
          grid.stream()
              .allMatch(
                  r -> !r.delimited() || (r.cells().size() == 10 && r.cells().get(9).isEmpty()));
      records.rows(
          grid.get(0).number(),
          grid.stream()
              .map(r -> closed && r.delimited() ? r.cells().subList(0, 9) : r.cells())
              .toList(),
          row -> grid.get(row).number());
    }
  }
}
