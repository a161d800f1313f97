package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.ThreadScaling;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Environment;
import java.util.StringJoiner;

/** A report for a terminal or a pull request. */
public final class TextReport {
  private TextReport() {}

  /** Of a cross-check alone. */
  public static void checks(Report report, Page page) {
    ReportSections.checkTable(report, page);
    ReportSections.rejections(report, page);
    ReportSections.agreement(report, page);
    ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
  }

  public static void timings(Report report, Environment environment, Page page) {
    // A reviewer reads no further than the first lines, so a gate has its verdict there.
    if (report.showsChanges()) {
      ChangeSection.write(report, page, false);
      report
          .outcome()
          .changes()
          .forEach(change -> WhySection.extraTime(change, report.sourceProfiles(), page));
    } else {
      ReportSections.notes(report, NoteKind.Place.BEFORE_VERDICT, page);
      ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
    }
    page.paragraph("Measured on: " + environment.describe());
    ReportSections.agreement(report, page);
    ReportSections.rejections(report, page);
    ReportSections.profiles(report, page);
    if (report.showsChanges()) {
      return;
    }
    for (SizeTrend trend : report.trends()) {
      for (Standings standings : trend.sizes()) {
        page.heading(ReportSections.title(standings));
        ReportSections.ranking(standings, page);
        WhySection.ranking(standings, report.sourceProfiles(), page);
      }
      if (trend.sizes().size() > 1) {
        page.heading(trend.series().title() + ": across sizes");
        ReportSections.growth(trend, page);
        page.paragraph(VerdictText.of(trend));
      }
    }
    ThreadScaling.of(report.trends()).forEach(scaling -> ReportSections.scaling(scaling, page));
    if (report.rankings().size() > 1) {
      page.heading("Who wins where");
      page.table(WinnersTable.of(report.trends()));
    }
  }

  /** The same with no tables: the rejections, then each verdict with its warnings. */
  public static String brief(Report report) {
    var text = new StringJoiner("\n");
    report.rejected().forEach(rejection -> text.add(ReportSections.describe(rejection)));
    report.doubts().forEach(doubt -> text.add(ReportSections.describeDoubt(doubt)));
    report.skipped().forEach(skipped -> text.add(ReportSections.describe(skipped)));
    if (report.showsChanges()) {
      var page = PlainPage.text();
      ChangeSection.write(report, page, false);
      return text.add(page.toString().strip()).toString();
    }
    for (SizeTrend trend : report.trends()) {
      for (Standings standings : trend.sizes()) {
        text.add(standings.raceCase().title() + ": " + VerdictText.of(standings));
        RankingWarnings.of(standings).forEach(warning -> text.add("  Warning: " + warning));
      }
    }
    return text.toString();
  }
}
