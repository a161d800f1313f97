package dev.bakeoff.benchmarks.internal.bisect;

import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.text.Words;
import java.util.Comparator;

/** A bisection in words, with a table of its steps. */
public final class BisectionText {
  private BisectionText() {}

  /**
   * The verdict, then the table.
   *
   * @param sought the regression, such as "a slowdown of more than 5% in f"
   */
  public static String of(Bisection result, History history, String sought) {
    var page = PlainPage.text();
    page.paragraph(verdict(result, history, sought));
    var table =
        new Table("build", ">against " + history.name(history.good()) + " (95% range)", "verdict");
    result.steps().stream()
        .sorted(Comparator.comparing(step -> history.candidates().indexOf(step.candidate())))
        .forEach(
            step ->
                table.add(
                    history.name(step.candidate()),
                    step.ratio() == null
                        ? ""
                        : ReportSections.ratio(step.ratio(), step.ratioLow(), step.ratioHigh()),
                    step.verdict().toString()));
    page.table(table);
    result.steps().stream()
        .filter(step -> step.detail() != null)
        .forEach(
            step ->
                page.paragraph(history.name(step.candidate()) + " was skipped: " + step.detail()));
    return page.toString();
  }

  private static String verdict(Bisection result, History history, String sought) {
    Step last = result.steps().get(0);
    String bad = history.name(last.candidate());
    if (last.verdict() == Step.Kind.GOOD) {
      return "There is nothing to find: in %s, %s is excluded.".formatted(bad, sought);
    } else if (last.verdict() != Step.Kind.BAD) {
      return "Lost in noise: in %s, %s is neither shown nor excluded. Try a larger --budget."
          .formatted(bad, sought);
    }
    String spread =
        result.spread()
            ? " It is spread over several: the table shows how much came before, and how much after."
            : "";
    if (result.first() != null) {
      return "%s is the first with %s.%s"
          .formatted(history.describe(result.first()), sought, spread);
    }
    boolean noisy =
        result.steps().stream()
            .anyMatch(
                step ->
                    step.verdict() == Step.Kind.UNRESOLVED
                        && result.candidates().contains(step.candidate()));
    return "The first with %s is one of %d: %s. %s%s"
        .formatted(
            sought,
            result.candidates().size(),
            Words.shortenedList(result.candidates().stream().map(history::name).toList(), 10),
            noisy
                ? "Which one is lost in noise; try a larger --budget, or another --fail-above."
                : "Those before the last had to be skipped.",
            spread);
  }
}
