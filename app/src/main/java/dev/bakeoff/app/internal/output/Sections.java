package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Growth;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.analysis.Row;
import dev.bakeoff.core.internal.analysis.Verdict;
import dev.bakeoff.core.internal.samples.Findings;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a report that read the same in text, Markdown and HTML. */
final class Sections {
  private Sections() {}

  static void agreement(Report report, Page page) {
    Stream.concat(
            report.passed().stream().map(Findings.Passed::problem),
            report.rejected().stream().map(Findings.Rejected::problem))
        .distinct()
        .forEach(problem -> page.paragraph(agreement(report, problem)));
    report.skipped().forEach(skipped -> page.paragraph(skipped.describe()));
  }

  private static String agreement(Report report, String problem) {
    var passed =
        report.passed().stream()
            .filter(p -> p.problem().equals(problem))
            .mapToInt(Findings.Passed::inputs)
            .summaryStatistics();
    long rejected = report.rejected().stream().filter(r -> r.problem().equals(problem)).count();
    String failures = rejected + (rejected == 1 ? " was rejected." : " were rejected.");
    if (passed.getCount() == 0) {
      return problem + ": no strategy passed; " + failures;
    }
    return "%s: %s passed the cross-check on %s%s%s"
        .formatted(
            problem,
            (rejected == 0 && passed.getCount() > 2 ? "all " : "")
                + Words.count(passed.getCount(), "strategy"),
            passed.getMin() < passed.getMax() ? "at least " : "",
            Words.count(passed.getMin(), "input"),
            rejected == 0 ? "." : "; " + failures);
  }

  static void checkTable(Report report, Page page) {
    boolean several =
        Stream.concat(
                    report.passed().stream().map(Findings.Passed::problem),
                    report.rejected().stream().map(Findings.Rejected::problem))
                .distinct()
                .count()
            > 1;
    var table = new Table("problem", "strategy", "result", ">inputs");
    for (Findings.Passed p : report.passed()) {
      table.add(several ? p.problem() : "", p.id(), "passed", Words.count(p.inputs()));
    }
    for (Findings.Rejected r : report.rejected()) {
      table.add(several ? r.problem() : "", r.id(), r.reason().toString(), "");
    }
    page.table(table);
  }

  static void rejections(Report report, Page page) {
    report.rejected().forEach(rejected -> page.verbatim(rejected.describe()));
  }

  static void profiles(Report report, Page page) {
    for (Findings.Profile profile : report.profiles()) {
      page.heading(
          "%s: %s under --prof %s".formatted(profile.heat(), profile.id(), profile.profiler()));
      page.verbatim(profile.text());
    }
  }

  static String title(Ranking ranking) {
    return ranking.pool() == null
        ? ranking.title()
        : ranking.title() + " (pool of " + Words.count(ranking.pool(), "input") + ")";
  }

  static void ranking(Ranking ranking, Page page) {
    Words.Unit unit = Words.Unit.of(ranking.first().nanos());
    var table =
        new Table(
            "strategy",
            ">" + unit.name() + "/call",
            ">ratio (range)",
            ">alloc",
            ">prepared",
            "verdict");
    int errorWidth = ranking.rows().stream().mapToInt(row -> error(row).length()).max().orElse(0);
    for (Row row : ranking.rows()) {
      table.add(
          row.id(),
          Words.number(row.nanos() / unit.nanos())
              + " ".repeat(errorWidth - error(row).length())
              + error(row),
          row.verdict() == Verdict.FASTEST
              ? "1"
              : ratio(row.ratio(), row.ratioLow(), row.ratioHigh()),
          row.allocatedBytes() == null ? "" : Words.bytes(row.allocatedBytes()),
          row.retainedBytes() == null ? "" : Words.bytes((double) row.retainedBytes()),
          row.verdict().toString());
    }
    page.table(table);
    if (ranking.copyNanos() != null) {
      page.paragraph(
          "Each time includes about "
              + Words.time(ranking.copyNanos())
              + " for copying the input.");
    }
    ranking.warnings().forEach(warning -> page.paragraph("Warning: " + warning));
    page.paragraph(ranking.summary());
  }

  private static String error(Row row) {
    if (row.nanosHigh() == null) {
      return "";
    }
    long percent = Math.round(100 * (row.nanosHigh() / row.nanos() - 1));
    return percent > 99 ? " ±big" : " ±" + Math.max(1, percent) + "%";
  }

  static String ratio(double ratio, @Nullable Double low, @Nullable Double high) {
    if (low == null || high == null) {
      return Words.number(ratio);
    }
    return high > 100 * ratio
        ? Words.number(ratio) + " (very wide)"
        : "%s (%s-%s)".formatted(Words.number(ratio), Words.number(low), Words.number(high));
  }

  static void growth(SeriesReport series, Page page) {
    var table = new Table("strategy", "claimed", "measured order", ">exponent");
    for (Growth growth : series.growth()) {
      table.add(
          growth.id(),
          requireNonNullElse(growth.claimed(), ""),
          growth.order(),
          String.format(Locale.ROOT, "%.2f", growth.exponent()));
    }
    if (!table.rows().isEmpty()) {
      page.table(table);
    }
  }
}
