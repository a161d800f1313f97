package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.RankingWarnings;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Environment;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a report in any format. */
public final class ReportPrinter {
  private ReportPrinter() {}

  /**
   * Notes go to standard error, unless they belong in the document.
   *
   * @param timedOn null if nothing was timed
   */
  public static void print(
      Report report,
      @Nullable Environment timedOn,
      Format format,
      boolean verbose,
      PrintWriter out,
      PrintWriter err) {
    var notes = PlainPage.text();
    List<Note> aside =
        switch (format) {
          case MARKDOWN -> List.of();
          // What explains an exit code of 2 belongs on standard error too.
          case TEXT ->
              report.notes().stream()
                  .filter(note -> note.kind().place() != NoteKind.Place.AFTER_VERDICT)
                  .toList();
          case JSON, CSV -> report.notes();
        };
    aside.forEach(note -> notes.paragraph(note.toString()));
    if (format == Format.CSV) {
      RankingWarnings.of(report.standings()).forEach(notes::warning);
    }
    err.print(notes.toString().replace("\n\n", "\n"));
    err.flush();
    out.print(
        switch (format) {
          case JSON -> Json.pretty(report) + "\n";
          case CSV ->
              timedOn == null
                  ? ReportCsv.checks(report)
                  : !report.showsChanges() ? ReportCsv.rankings(report) : ReportCsv.changes(report);
          case TEXT, MARKDOWN -> document(report, timedOn, format == Format.MARKDOWN, verbose);
        });
    out.flush();
  }

  private static String document(
      Report report, @Nullable Environment timedOn, boolean markdown, boolean verbose) {
    var page = new PlainPage(markdown);

    if (timedOn == null) {
      TextReport.checks(report, page);
    } else {
      TextReport.timings(report, timedOn, verbose, page);
    }
    if (markdown) {
      ReportSections.notes(report, NoteKind.Place.ASIDE, page);
    }
    return page.toString();
  }
}
