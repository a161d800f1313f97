package dev.bakeoff.benchmarks.internal.report.html;

import dev.bakeoff.benchmarks.internal.report.WhySection;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.results.Why;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Source side by side, with each line shaded by its share of the time. */
public final class ShadedSource {
  /** The shares from which each darker shade is used. */
  private static final double[] SHADES = {0.01, 0.05, 0.15, 0.4};

  private ShadedSource() {}

  /** The function says what to put after the name of each. */
  public static void write(
      List<SourceProfile> studies, Function<String, String> captions, HtmlPage page) {
    page.markup("<div class=\"sources\">");
    for (SourceProfile profile : studies) {
      page.markup("<div class=\"shaded\">");
      page.element("p class=\"name\"", profile.why().id() + captions.apply(profile.why().id()));
      page.element("p class=\"soft\"", WhySection.remarks(profile.why()));
      if (profile.excerpts().isEmpty()) {
        var table = new Table(">time", "line", "in");
        profile.why().lines().stream()
            .limit(5)
            .forEach(
                line ->
                    table.add(
                        WhySection.percent(line.share()), WhySection.place(line), line.method()));
        page.table(table);
      }
      profile.excerpts().forEach(excerpt -> excerpt(excerpt, profile.why(), page));
      page.markup("</div>");
    }
    page.markup("</div>");
  }

  private static void excerpt(SourceProfile.Excerpt excerpt, Why why, HtmlPage page) {
    int indent =
        excerpt.lines().stream()
            .filter(line -> !line.isBlank())
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    page.markup("<table>");
    page.element("caption", excerpt.file());
    for (int i = 0; i < excerpt.lines().size(); i++) {
      int number = excerpt.firstLine() + i;
      String code = excerpt.lines().get(i);
      double share =
          why.lines().stream()
              .filter(line -> line.line() == number && line.file().equals(excerpt.file()))
              .mapToDouble(Why.Line::share)
              .sum();
      long shade = Arrays.stream(SHADES).filter(from -> share >= from).count();
      page.markup(
          "<tr class=\"heat%s\"><td>%s</td><td>%s</td><td>%s</td></tr>"
              .formatted(
                  shade,
                  shade == 0 ? "" : WhySection.percent(share),
                  number,
                  HtmlPage.escape(code.isBlank() ? "" : code.substring(indent))));
    }
    page.markup("</table>");
  }
}
