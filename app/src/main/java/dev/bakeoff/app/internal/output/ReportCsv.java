package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.grading.Grade;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as one flat table. */
final class ReportCsv {
  private ReportCsv() {}

  /** A row for each strategy that was checked. */
  static String checks(Report report) {
    return checks(report, List.of());
  }

  /** The same, with the marks of those that have any. */
  static String checks(Report report, List<Grade> grades) {
    var csv =
        new CsvBuilder(
            Stream.of(
                    "problem",
                    "strategy",
                    "result",
                    "inputs",
                    "input",
                    "expected",
                    "actual",
                    "record",
                    "detail",
                    "marks",
                    "outOf")
                .limit(grades.isEmpty() ? 9 : 11)
                .toArray(String[]::new));
    for (Passed p : report.passed()) {
      Rejection d = Findings.doubtOf(report.doubts(), p.problem(), p.id()).orElse(null);
      if (d == null) {
        addMarked(
            csv,
            grades,
            p.problem(),
            p.id(),
            p.inputs() == 0 ? "unchecked" : "passed",
            p.inputs(),
            null,
            null,
            null,
            null,
            null);
      } else {
        addMarked(
            csv,
            grades,
            p.problem(),
            p.id(),
            "passed",
            p.inputs(),
            d.input(),
            d.expected(),
            d.actual(),
            null,
            "in doubt: " + oneLine(d.detail()));
      }
    }
    for (Rejection r : report.rejected()) {
      addMarked(
          csv,
          grades,
          r.problem(),
          r.id(),
          r.reason(),
          null,
          r.input(),
          r.expected(),
          r.actual(),
          r.record(),
          oneLine(r.detail()));
    }
    return csv.toString();
  }

  private static void addMarked(
      CsvBuilder csv, List<Grade> grades, String problem, String id, @Nullable Object... cells) {
    Stream<Object> marks =
        grades.stream()
            .filter(grade -> grade.problem().equals(problem) && grade.id().equals(id))
            .flatMap(grade -> Stream.of(grade.marks(), grade.tests().size()));
    csv.add(
        Stream.of(Stream.of(problem, id), Arrays.stream(cells), marks)
            .flatMap(part -> part)
            .toArray());
  }

  /** A row for each count, then one for each rejected strategy. */
  static String counts(Report report) {
    var csv =
        new CsvBuilder(
            "problem",
            "workload",
            "id",
            "result",
            "size",
            "steps",
            "costliestSteps",
            "allocatedBytes",
            "order",
            "claimed",
            "claimHolds");
    for (StepCurve curve : report.curves()) {
      String order = curve.fit().name();
      Boolean claimHolds = curve.claimHolds();
      for (StepCount c : curve.allCounts()) {
        csv.add(
            curve.problem(),
            curve.workload(),
            curve.id(),
            "counted",
            c.size(),
            c.steps(),
            c.costliest(),
            c.allocatedBytes(),
            order,
            curve.claimed(),
            claimHolds);
      }
    }
    report.rejected().forEach(r -> csv.add(r.problem(), null, r.id(), r.reason()));
    return csv.toString();
  }

  /** So that grep and wc work on the table too. */
  private static String oneLine(String text) {
    return text.replaceAll("\\s*\\R\\s*", " ");
  }

  static String changes(Report report) {
    var csv =
        new CsvBuilder(
            "problem",
            "workload",
            "size",
            "mode",
            "params",
            "id",
            "verdict",
            "ratio",
            "ratioLow",
            "ratioHigh",
            "threads",
            "metric",
            "allocatedRatio");
    for (Change c : report.changes()) {
      csv.add(
          c.problem(),
          c.workload(),
          c.size(),
          c.mode(),
          join(c.params()),
          c.id(),
          c.verdict(),
          c.ratio(),
          c.ratioLow(),
          c.ratioHigh(),
          c.threads(),
          c.metric(),
          c.allocatedRatio());
    }
    report
        .rejected()
        .forEach(r -> csv.add(r.problem(), null, null, null, null, r.id(), r.reason()));
    return csv.toString();
  }

  private static String join(Map<String, String> params) {
    var text = new StringJoiner(" ");
    params.forEach((name, value) -> text.add(name + "=" + value));
    return text.toString();
  }

  /** A row for each row of each ranking, then one for each rejected strategy. */
  static String rankings(Report report) {
    var csv =
        new CsvBuilder(
            "problem",
            "workload",
            "size",
            "mode",
            "params",
            "pool",
            "id",
            "strategy",
            "jvm",
            "verdict",
            "nanos",
            "ratio",
            "ratioLow",
            "ratioHigh",
            "forks",
            "allocatedBytes",
            "retainedBytes",
            "threads",
            "metric",
            "cpuNanos",
            "leakedBytes");
    for (Ranking in : report.rankings()) {

      for (Row r : in.rows()) {
        csv.add(
            in.problem(),
            in.workload(),
            in.size(),
            in.mode(),
            join(in.params()),
            in.pool(),
            r.id(),
            r.strategy(),
            r.jvm(),
            r.verdict(),
            r.nanos(),
            r.ratio(),
            r.ratioLow(),
            r.ratioHigh(),
            r.forks(),
            r.allocatedBytes(),
            r.retainedBytes(),
            in.threads(),
            in.metric(),
            r.cpuNanos(),
            r.leakedBytes());
      }
    }
    for (Rejection r : report.rejected()) {
      csv.add(r.problem(), null, null, null, null, null, r.id(), r.strategy(), null, r.reason());
    }
    return csv.toString();
  }
}
