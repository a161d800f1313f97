package dev.bakeoff.benchmarks.internal.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A document for a terminal, or as Markdown. The tables are the same in both. */
public final class PlainPage implements Page {
  private static final int WIDTH = 80;

  private final StringJoiner blocks = new StringJoiner("\n\n", "", "\n").setEmptyValue("");
  private final boolean markdown;

  public PlainPage(boolean markdown) {
    this.markdown = markdown;
  }

  public static PlainPage text() {
    return new PlainPage(false);
  }

  @Override
  public void heading(String text) {
    blocks.add((markdown ? "### " : "") + escape(text));
  }

  @Override
  public void paragraph(String text) {
    // What begins a line can start a list or a rule as well.
    blocks.add(
        markdown
            ? escape(text).replaceAll("^ *(\\d+(?=[.)])|(?=[-+=]))", "$1\\\\")
            : wrap(escape(text)));
  }

  @Override
  public void verbatim(String text) {
    String safe = text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
    String fence = "```";
    while (safe.contains(fence)) {
      fence += "`";
    }
    blocks.add(markdown ? fence + "\n" + safe + "\n" + fence : safe);
  }

  @Override
  public void table(Table whole) {
    Table table = whole.trimmed();
    int columns = table.headings().size();
    List<List<String>> lines = new ArrayList<>();
    lines.add(IntStream.range(0, columns).mapToObj(table::heading).map(this::escape).toList());
    table.rows().forEach(row -> lines.add(row.stream().map(this::escape).toList()));
    int[] widths = new int[columns];
    for (List<String> line : lines) {
      Arrays.setAll(widths, c -> Math.max(widths[c], Math.max(1, line.get(c).length())));
    }
    var text = new StringJoiner("\n");
    for (int i = 0; i < lines.size(); i++) {
      var line = new StringBuilder("|");
      var rule = new StringBuilder("|");
      for (int c = 0; c < columns; c++) {
        String pad = " ".repeat(widths[c] - lines.get(i).get(c).length());
        String cell = table.isNumeric(c) ? pad + lines.get(i).get(c) : lines.get(i).get(c) + pad;
        line.append(' ').append(cell).append(" |");
        rule.append("-".repeat(widths[c] + 1)).append(table.isNumeric(c) ? ":|" : "-|");
      }
      text.add(i == 0 ? line + "\n" + rule : line);
    }
    blocks.add(text.toString());
  }

  private String escape(String text) {
    String line = text.replaceAll("\\p{Cc}+", " ");
    return markdown
        ? line.replaceAll("[\\\\`*_\\[\\]|~#$]", "\\\\$0")
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
        : line;
  }

  private static String wrap(String text) {
    var wrapped = new StringBuilder();
    int column = 0;
    for (String word : text.split(" ", -1)) {
      if (column > 0) {
        boolean full = column + 1 + word.length() > WIDTH;
        wrapped.append(full ? '\n' : ' ');
        column = full ? 0 : column + 1;
      }
      wrapped.append(word);
      column += word.length();
    }
    return wrapped.toString();
  }

  @Override
  public String toString() {
    return blocks.toString();
  }
}
