package dev.bakeoff.app.internal.output;

import dev.bakeoff.app.internal.Resources;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A document in HTML. Only {@link #markup} lets anything through unescaped. */
final class HtmlPage implements Page {
  private final StringBuilder html = new StringBuilder();

  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replaceAll("[\\p{Cc}&&[^\n\t]]", " ");
  }

  /** Opens a page that carries its own styles. */
  void begin(String title, String... styles) {
    markup("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
    markup(
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><link rel=\"icon\" href=\"data:,\">");
    element("title", title);
    markup("<style>" + Resources.text("web/theme.css"));
    Stream.of(styles).map(Resources::text).forEach(this::markup);
    markup("</style></head><body><main>");
    element("h1", title);
  }

  String end() {
    return html + "</main></body></html>";
  }

  void markup(String trusted) {
    html.append(trusted).append('\n');
  }

  void element(String tag, String text) {
    markup("<" + tag + ">" + escape(text) + "</" + tag.split(" ", -1)[0] + ">");
  }

  /** A part that is folded away until asked for. */
  void folded(String summary, Runnable content) {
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
    element(text.startsWith("Warning:") ? "p class=\"warning\"" : "p", text);
  }

  @Override
  public void verbatim(String text) {
    element("pre", text);
  }

  @Override
  public void table(Table whole) {
    Table table = whole.trimmed();
    html.append("<div class=\"scroll\" tabindex=\"0\"><table>");
    row(table, "th", IntStream.range(0, table.headings().size()).mapToObj(table::heading).toList());
    table.rows().forEach(row -> row(table, "td", row));
    markup("</table></div>");
  }

  private void row(Table table, String tag, List<String> cells) {
    html.append("<tr>");
    for (int c = 0; c < cells.size(); c++) {
      html.append('<').append(tag).append(table.isNumeric(c) ? " class=\"number\">" : ">");
      html.append(escape(cells.get(c))).append("</").append(tag).append('>');
    }
    html.append("</tr>");
  }

  @Override
  public String toString() {
    return html.toString();
  }
}
