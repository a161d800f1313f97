package dev.bakeoff.app.internal.web;

import dev.bakeoff.app.internal.output.LessonFigures;
import dev.bakeoff.app.internal.output.Resources;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a page together from its parts. */
final class PageRenderer {
  /** In the order in which they are to be read. */
  static final List<String> LESSONS =
      Stream.of("sudoku", "knights", "kings", "textbook", "lies", "tail", "edges", "count", "worst")
          .map(name -> "lessons/" + name + ".html")
          .toList();

  /** {@code {{part sudoku}}} brings in a board, and {@code {{forks sudoku}}} a measured figure. */
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w-]+) ([\\w-]+)}}");

  private PageRenderer() {}

  static String render(String file) {
    String main =
        PLACEHOLDER
            .matcher(Resources.text("web/" + file))
            .replaceAll(m -> Matcher.quoteReplacement(expand(m.group(1), m.group(2))));
    return Resources.text("web/layout.html")
        .replace("$title", title(file))
        .replace("$main", main + linkToNextLesson(file));
  }

  private static String expand(String kind, String name) {
    return switch (kind) {
      case "part" -> Resources.text("web/parts/" + name + ".html");
      case "list" ->
          LESSONS.stream()
              .map(PageRenderer::link)
              .collect(Collectors.joining("</li>\n<li>", "<ol><li>", "</li></ol>"));
      default -> LessonFigures.of(kind, name);
    };
  }

  private static String linkToNextLesson(String file) {
    int next = LESSONS.indexOf(file) + 1;
    return next == 0
        ? ""
        : "<p class=\"next\">%s</p>"
            .formatted(
                next < LESSONS.size()
                    ? "Next: " + link(LESSONS.get(next))
                    : "That was the last of <a href=\"/#lessons\">the lessons</a>.");
  }

  private static String link(String file) {
    return "<a href=\"/%s\">%s</a>".formatted(file.replace(".html", ""), title(file));
  }

  private static String title(String file) {
    String text = Resources.text("web/" + file);
    return text.substring("<h1>".length(), text.indexOf("</h1>"));
  }
}
