package dev.bakeoff.app.internal.web;

import dev.bakeoff.app.internal.Resources;
import dev.bakeoff.app.internal.output.LessonFigures;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a page together from its parts. */
final class Pages {
  /**
   * {@code {{part sudoku}}} brings in a board, and {@code {{rankings sudoku}}} a measured figure.
   */
  private static final Pattern PLACE = Pattern.compile("\\{\\{([\\w-]+) ([\\w-]+)}}");

  private Pages() {}

  static String render(String file) {
    String main =
        PLACE
            .matcher(Resources.text("web/" + file))
            .replaceAll(m -> Matcher.quoteReplacement(part(m.group(1), m.group(2))));
    String title = main.substring("<h1>".length(), main.indexOf("</h1>"));
    return Resources.text("web/layout.html").replace("$title", title).replace("$main", main);
  }

  private static String part(String kind, String name) {
    return kind.equals("part")
        ? Resources.text("web/parts/" + name + ".html")
        : LessonFigures.of(kind, name);
  }
}
