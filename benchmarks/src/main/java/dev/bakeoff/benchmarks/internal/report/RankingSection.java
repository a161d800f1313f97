package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.ThreadScaling;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The rankings of a report, as text: the verdict, then the figures, then the reasons for doubt. */
final class RankingSection {
  /** About a screen. It leaves room for the line that names the saved report. */
  private static final int MAX_LINES = 39;

  /** So many warnings matter more than further rows. */
  private static final int WARNINGS_BEFORE_ROWS = 3;

  private final Report report;
  private final List<ParamGrid> grids;
  private final List<SizeTrend> trends;
  private final List<Standings> rankings;
  private final List<String> verdicts;
  private final List<String> warnings;

  /** What ends the text, and counts towards its length. */
  private final Consumer<Page> footer;

  RankingSection(Report report, Consumer<Page> footer) {
    this.report = report;
    // A profile is shown under the table of its ranking.
    this.grids = report.sourceProfiles().isEmpty() ? ParamGrid.in(report.trends()) : List.of();
    this.trends = ParamGrid.without(grids, report.trends());
    this.rankings = trends.stream().flatMap(trend -> trend.sizes().stream()).toList();
    this.verdicts = VerdictText.opening(trends);
    this.warnings = RankingWarnings.of(report.standings());
    this.footer = footer;
  }

  /** Writes every table if that is asked for or fits a screen, and otherwise who wins where. */
  void write(Page page, boolean verbose) {
    if (verbose
        || rankings.size() < 2
        || !report.sourceProfiles().isEmpty()
        || (rankings.size() < MAX_LINES && fits(this::whole))) {
      whole(page);
      return;
    }
    Table winners = WinnersTable.of(trends);
    int rows = Math.min(rankings.size(), MAX_LINES);
    int shown = Math.min(warnings.size(), MAX_LINES);
    while (rows > 1 && !fits(summary(winners, rows, shown))) {
      if (shown > WARNINGS_BEFORE_ROWS) {
        shown--;
      } else {
        rows--;
      }
    }
    summary(winners, rows, shown).accept(page);
  }

  private static boolean fits(Consumer<Page> text) {
    var trial = PlainPage.text();
    text.accept(trial);
    return trial.toString().lines().count() <= MAX_LINES;
  }

  private void whole(Page page) {
    verdict(page);
    if (rankings.size() > 1) {
      page.table(WinnersTable.of(trends));
    }
    for (SizeTrend trend : trends) {
      for (Standings standings : trend.sizes()) {
        page.heading(ReportSections.title(standings));
        if (rankings.size() > 1 && standings.winner() == null) {
          page.paragraph(VerdictText.of(standings));
        }
        ReportSections.times(standings, page);
        WhySection.ranking(standings, report.sourceProfiles(), page);
      }
      if (!trend.growth().isEmpty()) {
        page.heading(trend.series().title() + ": across sizes");
        ReportSections.growth(trend, report.curves(), page);
      }
    }
    ThreadScaling.of(trends).forEach(scaling -> ReportSections.scaling(scaling, page));
    grids.forEach(grid -> grid.write(page));
    notes(page, warnings.size());
  }

  private Consumer<Page> summary(Table winners, int rows, int shownWarnings) {
    return page -> {
      verdict(page);
      page.table(new Table(winners.headings(), winners.rows().subList(0, rows)));
      List<String> leftOut = new ArrayList<>(List.of("the table of each ranking"));
      if (!grids.isEmpty()) {
        leftOut.add(Words.count(grids.size(), "benchmark") + " without a rival");
      }
      if (rows < rankings.size()) {
        leftOut.add(Words.count(rankings.size() - rows, "more row"));
      }
      if (shownWarnings < warnings.size()) {
        leftOut.add(Words.count(warnings.size() - shownWarnings, "more warning"));
      }
      page.paragraph("The HTML report and --verbose have " + Words.list(leftOut) + ".");
      notes(page, shownWarnings);
    };
  }

  private void verdict(Page page) {
    ReportSections.notes(report, NoteKind.Place.BEFORE_VERDICT, page);
    GateVerdictText.rejected(report).ifPresent(page::paragraph);
    verdicts.forEach(page::paragraph);
  }

  private void notes(Page page, int shownWarnings) {
    ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
    CountSection.besideTimes(report, page);
    warnings.subList(0, shownWarnings).forEach(page::warning);
    ReportSections.commonRemarks(rankings, page);
    footer.accept(page);
  }
}
