package dev.bakeoff.benchmarks.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A document in HTML. Only {@link #markup} lets anything through unescaped. */
public final class HtmlPage implements Page {
  /** About what a line of a table holds on a phone. A wider table wraps its rows there. */
  private static final int PHONE_CHARS = 34;

  private static final int LONG_CELL = 13;

  private final StringBuilder html = new StringBuilder();

  private UnaryOperator<String> names = UnaryOperator.identity();

  /** Applies to all text from now on, but for what is verbatim. */
  public void shorten(UnaryOperator<String> shorter) {
    names = shorter;
  }

  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replaceAll("[\\p{Cc}&&[^\n\t]]", " ");
  }

  /** One of the style sheets that a report carries: "theme.css" or "report.css". */
  public static String style(String name) {
    try (InputStream in = HtmlPage.class.getResourceAsStream("/dev/bakeoff/benchmarks/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens a page that carries the theme, and these styles of its own. */
  public void begin(String title, String styles) {
    markup("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
    markup(
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><link rel=\"icon\" href=\"data:,\">");
    element("title", title);
    markup("<style>" + style("theme.css") + styles);
    markup("</style></head><body><main>");
    element("h1", title);
  }

  public String end() {
    return html + "</main></body></html>";
  }

  public void markup(String trusted) {
    html.append(trusted).append('\n');
  }

  public void element(String tag, String text) {
    markup("<" + tag + ">" + escape(names.apply(text)) + "</" + tag.split(" ", -1)[0] + ">");
  }

  /** A part that is folded away until asked for. */
  public void folded(String summary, Runnable content) {
    markup("<details>");
    element("summary", summary);
    content.run();
    markup("</details>");
  }

  @Override
  public void heading(String text) {
    element("h3", text);
  }

  @Override
  public void paragraph(String text) {
    element("p", text);
  }

  @Override
  public void warning(String text) {
    element("p class=\"warning\"", "Warning: " + text);
  }

  @Override
  public void verbatim(String text) {
    markup("<pre>" + escape(text) + "</pre>");
  }

  @Override
  public void table(Table whole) {
    Table table = whole.trimmed();
    int[] widths =
        IntStream.range(0, table.headings().size())
            .map(
                c ->
                    table.rows().stream()
                        .mapToInt(row -> names.apply(row.get(c)).length())
                        .max()
                        .orElse(0))
            .toArray();
    boolean wide =
        IntStream.of(widths).map(width -> Math.max(width, LONG_CELL / 2)).sum() > PHONE_CHARS;
    html.append("<div class=\"scroll\" tabindex=\"0\">")
        .append(wide ? "<table class=\"wide\">" : "<table>");
    row(table, widths, "th", IntStream.range(0, widths.length).mapToObj(table::heading).toList());
    table.rows().forEach(row -> row(table, widths, "td", row));
    markup("</table></div>");
  }

  private void row(Table table, int[] widths, String tag, List<String> cells) {
    html.append("<tr>");
    for (int c = 0; c < cells.size(); c++) {
      String style =
          (table.isNumeric(c) ? "number" : table.heading(c).equals("verdict") ? "verdict" : "")
              + (widths[c] > LONG_CELL ? " long" : "");
      html.append('<')
          .append(tag)
          .append(style.isEmpty() ? ">" : " class=\"" + style.strip() + "\">");
      html.append(escape(names.apply(cells.get(c)))).append("</").append(tag).append('>');
    }
    html.append("</tr>");
  }

  @Override
  public String toString() {
    return html.toString();
  }
}
