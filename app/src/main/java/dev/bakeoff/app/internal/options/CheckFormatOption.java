package dev.bakeoff.app.internal.options;

import dev.bakeoff.app.internal.output.Format;
import dev.bakeoff.app.internal.output.GradeFormats;
import dev.bakeoff.app.internal.output.ReportPrinter;
import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.grading.Grade;
import dev.bakeoff.benchmarks.internal.report.Report;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that chooses how a check is printed: as any result is, or as marks. */
public final class CheckFormatOption {
  enum Kind {
    TEXT,
    JSON,
    MARKDOWN,
    CSV,
    JUNIT,
    GRADESCOPE
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, markdown or csv; or marks, as junit or gradescope.")
  Kind kind = Kind.TEXT;

  /** Whether marks are printed. A table of entries has them too. */
  public boolean grades(ProblemOptions options) {
    return kind == Kind.JUNIT
        || kind == Kind.GRADESCOPE
        || (kind == Kind.CSV && options.entries.length > 0);
  }

  /** Unless it {@link #grades}. */
  public Format format() {
    return Format.valueOf(kind.name());
  }

  /** Checks, or counts, and gives marks. */
  public Engine.Graded grade(Bakeoff bakeoff, boolean counts) {
    try (Engine engine = bakeoff.engine()) {
      return engine.grade(counts, kind == Kind.CSV);
    }
  }

  public void print(Report report, List<Grade> grades, PrintWriter out, PrintWriter err) {
    if (kind == Kind.GRADESCOPE && grades.size() > 1) {
      err.printf(
          "Warning: these are the marks of %d entries, and Gradescope expects one. Put a student's files in one subfolder of --entry.%n",
          grades.size());
    }
    ReportPrinter.printGrades(
        report,
        grades,
        kind == Kind.JUNIT
            ? GradeFormats.junit(grades)
            : kind == Kind.GRADESCOPE ? GradeFormats.gradescope(grades) : null,
        out,
        err);
  }
}
