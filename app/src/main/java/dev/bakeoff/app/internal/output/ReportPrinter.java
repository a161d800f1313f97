package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.grading.Grade;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.RankingWarnings;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Environment;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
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
    if (timedOn == null) {
      print(report, format, page -> TextReport.checks(report, page), ReportCsv::checks, out, err);
    } else if (report.trends().isEmpty() && !report.curves().isEmpty()) {
      printCounts(report, format, verbose, out, err);
    } else {
      print(
          report,
          format,
          page -> TextReport.timings(report, timedOn, verbose, page),
          report.showsChanges() ? ReportCsv::changes : ReportCsv::rankings,
          out,
          err);
    }
  }

  /** Prints this text of the marks, or for null the table of the checks with them. */
  public static void printGrades(
      Report report, List<Grade> grades, @Nullable String text, PrintWriter out, PrintWriter err) {
    print(
        report,
        Format.CSV,
        page -> {},
        checked -> text != null ? text : ReportCsv.checks(checked, grades),
        out,
        err);
  }

  public static void printCounts(
      Report report, Format format, boolean verbose, PrintWriter out, PrintWriter err) {
    print(
        report,
        format,
        page -> TextReport.counts(report, verbose, page),
        ReportCsv::counts,
        out,
        err);
  }

  private static void print(
      Report report,
      Format format,
      Consumer<Page> text,
      Function<Report, String> csv,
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
          case CSV -> csv.apply(report);
          case TEXT, MARKDOWN -> document(report, text, format == Format.MARKDOWN);
        });
    out.flush();
  }

  private static String document(Report report, Consumer<Page> text, boolean markdown) {
    var page = new PlainPage(markdown);
    text.accept(page);
    if (markdown) {
      ReportSections.notes(report, NoteKind.Place.ASIDE, page);
    }
    return page.toString();
  }
}
