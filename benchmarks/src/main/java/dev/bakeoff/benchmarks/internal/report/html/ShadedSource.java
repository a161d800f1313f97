package dev.bakeoff.benchmarks.internal.report.html;

import dev.bakeoff.benchmarks.internal.report.CoverageText;
import dev.bakeoff.benchmarks.internal.report.WhySection;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.run.SourceCoverage;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.results.Coverage;
import dev.bakeoff.core.results.Why;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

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
      profile
          .excerpts()
          .forEach(
              excerpt -> excerpt(excerpt, line -> heat(profile.why(), excerpt.file(), line), page));
      page.markup("</div>");
    }
    page.markup("</div>");
  }

  /** The same for the lines that the cross-check never reached. */
  static void missed(List<SourceCoverage> strategies, HtmlPage page) {
    page.markup("<div class=\"sources\">");
    for (SourceCoverage strategy : strategies) {
      page.markup("<div class=\"shaded\">");
      page.element("p class=\"name\"", strategy.coverage().id());
      page.element("p class=\"soft\"", CoverageText.of(strategy.coverage()));
      for (SourceProfile.Excerpt excerpt : strategy.excerpts()) {
        excerpt(
            excerpt,
            line ->
                strategy.coverage().missed().contains(new Coverage.Line(excerpt.file(), line))
                    ? new Mark(3, "never")
                    : new Mark(0, ""),
            page);
      }
      page.markup("</div>");
    }
    page.markup("</div>");
  }

  /** How dark a line is, and what stands beside it. */
  private record Mark(long shade, String label) {}

  private static Mark heat(Why why, String file, int number) {
    double share =
        why.lines().stream()
            .filter(line -> line.line() == number && line.file().equals(file))
            .mapToDouble(Why.Line::share)
            .sum();
    long shade = Arrays.stream(SHADES).filter(from -> share >= from).count();
    return new Mark(shade, shade == 0 ? "" : WhySection.percent(share));
  }

  private static void excerpt(
      SourceProfile.Excerpt excerpt, IntFunction<Mark> marks, HtmlPage page) {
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
      Mark mark = marks.apply(number);
      page.markup(
          "<tr class=\"heat%s\"><td>%s</td><td>%s</td><td>%s</td></tr>"
              .formatted(
                  mark.shade,
                  mark.label,
                  number,
                  HtmlPage.escape(code.isBlank() ? "" : code.substring(indent))));
    }
    page.markup("</table>");
  }
}
