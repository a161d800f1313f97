package dev.bakeoff.benchmarks.internal.report.html;

import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import java.util.Locale;

/** A drawing. Marks take their colour from a class, so that it follows the page's theme. */
final class Svg {
  static final int WIDTH = 440;

  private final StringBuilder marks = new StringBuilder();
  private final int height;
  private final String caption;
  private boolean hasIntervals;

  Svg(int height, String caption) {
    this.height = height;
    this.caption = caption;
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    add(
        "<line class=\"%s\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>",
        style, x1, y1, x2, y2);
  }

  /** The caption explains these only if one can be seen: a short one hides behind its dot. */
  void interval(String style, double x1, double y1, double x2, double y2) {
    line(style, x1, y1, x2, y2);
    hasIntervals |= Math.hypot(x2 - x1, y2 - y1) > 10;
  }

  void dot(String style, double x, double y, double radius, String tip) {
    add(
        "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"><title>%s</title></circle>",
        style, x, y, radius, HtmlPage.escape(tip));
  }

  void band(double x, double y, double width, double tall) {
    add(
        "<rect class=\"band\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>",
        x, y, width, tall);
  }

  /** The style may include "middle" or "end", for the alignment. */
  void text(String style, double x, double y, String text) {
    add(
        "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>",
        style, x, y + 4, HtmlPage.escape(text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one use.
  private void add(String format, Object... values) {
    marks.append(String.format(Locale.ROOT, format, values));
  }

  @Override
  public String toString() {
    return "<figure><svg viewBox=\"0 0 %s %s\" role=\"img\" aria-label=\"%3$s\">%4$s</svg><figcaption>%3$s</figcaption></figure>"
        .formatted(
            WIDTH,
            height,
            HtmlPage.escape(
                hasIntervals ? caption + " A line through a dot is its 95% interval." : caption),
            marks);
  }
}
