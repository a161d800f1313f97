package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Environment;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** A report for a terminal or a pull request. */
public final class TextReport {
  private TextReport() {}

  /** Of a cross-check alone. */
  public static void checks(Report report, Page page) {
    ReportSections.checkTable(report, page);
    CountSection.writeWithoutCounts(report, page);
    ReportSections.rejections(report, page);
    ReportSections.agreement(report, page);
    ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
  }

  /** Of a cross-check and a count. */
  public static void counts(Report report, boolean verbose, Page page) {
    CountSection.write(report, verbose, page);
    ReportSections.rejections(report, page);
    ReportSections.agreement(report, page);
    ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
    if (!report.curves().isEmpty()) {
      page.paragraph(CountSection.NO_RANKING);
    }
  }

  /**
   * * A reviewer reads no further than the first lines, so the verdict is there.
   *
   * @param verbose whether to show every table and row, however long that is
   */
  public static void timings(Report report, Environment environment, boolean verbose, Page page) {
    Consumer<Page> footer =
        end -> {
          ReportSections.agreement(report, end);
          end.paragraph("Measured on: " + environment.describe());
        };
    if (report.showsChanges()) {
      ChangeSection.write(report, page, verbose);
      report
          .outcome()
          .changes()
          .forEach(change -> WhySection.extraTime(change, report.sourceProfiles(), page));
      footer.accept(page);
    } else {
      new RankingSection(report, footer).write(page, verbose);
    }
    ReportSections.rejections(report, page);
    ReportSections.profiles(report, page);
  }

  /** The same with no tables: the rejections, each verdict, and the warnings. */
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
    report
        .curves()
        .forEach(
            curve ->
                text.add(
                    "The steps of %s on %s grow as %s."
                        .formatted(curve.id(), curve.workload(), curve.fit().name())));
    List<Standings> rankings = report.standings();
    rankings.forEach(one -> text.add(one.raceCase().title() + ": " + VerdictText.of(one)));
    RankingWarnings.of(rankings).forEach(warning -> text.add("Warning: " + warning));
    return text.toString();
  }
}
