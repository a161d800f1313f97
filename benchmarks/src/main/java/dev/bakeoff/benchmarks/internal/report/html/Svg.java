package dev.bakeoff.benchmarks.internal.report.html;

import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A drawing. Marks take their colour from a class, so that it follows the page's theme. */
final class Svg {
  static final int WIDTH = 440;

  private final StringBuilder marks = new StringBuilder();
  private final int height;
  private final String caption;
  private boolean hasIntervals;

  /** The names that were too long for their place, and got a number. */
  private final List<String> legend = new ArrayList<>();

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

  /** Writes a name from x to the right edge. What has no room there is given whole in a legend. */
  void name(String style, double x, double y, String name) {
    String shown = name;
    if (x + widthOf(name) > WIDTH) {
      legend.add(name);
      shown = legend.size() + ": " + Words.cut(name, 100);
      while (x + widthOf(shown + "\u2026") > WIDTH) {
        shown = shown.substring(0, shown.offsetByCodePoints(shown.length(), -1));
      }
      shown += "\u2026";
    }
    text(style, x, y, shown);
  }

  private static double widthOf(String text) {
    return text.codePoints().mapToDouble(Svg::widthOf).sum();
  }

  /** An estimate for DejaVu Sans, the widest of the usual fonts, at the style sheet's 12 px. */
  private static double widthOf(int character) {
    if ("ijlftr ,.:-".indexOf(character) >= 0) {
      return 4.8;
    } else if ("mwMW@%".indexOf(character) >= 0 || character > 127) {
      return 12;
    }
    boolean likeACapital = character > '9' && character < 'a';
    return likeACapital ? 9.5 : 7.7;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one use.
  private void add(String format, Object... values) {
    marks.append(String.format(Locale.ROOT, format, values));
  }

  /** The remark ends the caption. */
  String toHtml(String remark) {
    return "<figure><svg viewBox=\"0 0 %s %s\" role=\"img\" aria-label=\"%3$s\">%4$s</svg><figcaption>%5$s%3$s</figcaption></figure>"
        .formatted(
            WIDTH,
            height,
            HtmlPage.escape(
                caption
                    + (hasIntervals ? " A line through a dot is its 95% interval." : "")
                    + remark),
            marks,
            legend.isEmpty()
                ? ""
                : legend.stream()
                    .map(HtmlPage::escape)
                    .collect(Collectors.joining("</li><li>", "<ol><li>", "</li></ol>")));
  }
}
