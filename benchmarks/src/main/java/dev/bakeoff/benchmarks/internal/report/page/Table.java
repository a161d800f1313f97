package dev.bakeoff.benchmarks.internal.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Rows of text under headings.
 *
 * @param headings one that begins with {@code >} marks a column of numbers, aligned to the right
 */
public record Table(List<String> headings, List<List<String>> rows) {
  public Table(String... headings) {
    this(List.of(headings), new ArrayList<>());
  }

  public void add(String... cells) {
    rows.add(List.of(cells));
  }

  boolean isNumeric(int column) {
    return headings.get(column).startsWith(">");
  }

  String heading(int column) {
    return headings.get(column).substring(isNumeric(column) ? 1 : 0);
  }

  /** The same without the columns that hold nothing. */
  Table trimmed() {
    List<Integer> used =
        IntStream.range(0, headings.size())
            .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
            .boxed()
            .toList();
    UnaryOperator<List<String>> pick = row -> used.stream().map(row::get).toList();
    return new Table(pick.apply(headings), rows.stream().map(pick).toList());
  }
}
