package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.files.Json;
import dev.bakeoff.core.internal.analysis.Choice;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.samples.Run;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Prints a report in any format. */
public final class Reports {
  private Reports() {}

  /** The run is null if nothing was timed. */
  public static void print(
      Report report, @Nullable Run run, Format format, PrintWriter out, PrintWriter err) {
    var notes = new PlainPage(Format.TEXT);
    if (format != Format.MARKDOWN) {
      report.notes().forEach(notes::paragraph);
    }
    if (format == Format.CSV) {
      report.rankings().forEach(r -> r.warnings().forEach(w -> notes.paragraph("Warning: " + w)));
    }
    err.print(notes.toString().replace("\n\n", "\n"));
    err.flush();
    out.print(
        switch (format) {
          case JSON -> Json.pretty(report) + "\n";
          case CSV ->
              run == null
                  ? ReportCsv.checks(report)
                  : report.changes().isEmpty()
                      ? ReportCsv.rankings(report)
                      : ReportCsv.changes(report);
          case TEXT, MARKDOWN -> document(report, run, format);
        });
    out.flush();
  }

  public static String text(Choice choice) {
    var page = new PlainPage(Format.TEXT);
    String ties = choice.ties().isEmpty() ? "" : " (or " + String.join(", ", choice.ties()) + ")";
    page.heading(
        choice.strategy() == null ? "Nothing fits." : "Choose " + choice.strategy() + ties + ".");
    page.paragraph(choice.reason());
    return page.toString();
  }

  private static String document(Report report, @Nullable Run run, Format format) {
    var page = new PlainPage(format);
    if (format == Format.MARKDOWN) {
      report.notes().forEach(page::paragraph);
    }
    if (run == null) {
      Sections.checkTable(report, page);
      Sections.rejections(report, page);
      Sections.agreement(report, page);
      return page.toString();
    }
    page.paragraph("Measured on: " + run.environment().describe());
    Sections.agreement(report, page);
    Sections.rejections(report, page);
    Sections.profiles(report, page);
    if (!report.changes().isEmpty()) {
      ChangeSection.write(report.changes(), run.threshold(), page);
      return page.toString();
    }
    for (SeriesReport series : SeriesReport.of(report)) {
      for (Ranking ranking : series.rankings()) {
        page.heading(Sections.title(ranking));
        Sections.ranking(ranking, page);
      }
      if (series.rankings().size() > 1) {
        page.heading(series.series().title() + ": across sizes");
        Sections.growth(series, page);
        page.paragraph(series.verdict());
      }
    }
    return page.toString();
  }
}
