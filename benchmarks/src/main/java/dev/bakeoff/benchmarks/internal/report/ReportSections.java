package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.CountResults;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.analysis.ThreadScaling;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.stats.Statistics;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Skipped;
import dev.bakeoff.core.results.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a report that read the same in text, Markdown and HTML. */
public final class ReportSections {
  private static final double NOTICEABLE_WANDER = 0.05;

  private ReportSections() {}

  public static void agreement(Report report, Page page) {
    for (String problem : report.checked()) {
      page.paragraph(
          Stream.concat(
                  Stream.of(agreement(report, problem)), CoverageText.of(report, problem).stream())
              .collect(Collectors.joining(" ")));
    }
    report.skipped().forEach(skipped -> page.paragraph(describe(skipped)));
  }

  public static void notes(Report report, NoteKind.Place place, Page page) {
    for (Note note : report.notes(place)) {
      if (note.kind().isWarning()) {
        page.warning(note.text());
      } else {
        page.paragraph(note.text());
      }
    }
  }

  /** A time, with what it is the time of. */
  public static String timeOfACall(double nanos, RaceCase raceCase) {
    return Words.time(nanos)
        + switch (raceCase.series().metric()) {
          case MEAN -> raceCase.holdsBenchmarks() ? " an operation" : " a call";
          case P99, P99_9 -> " at " + raceCase.series().metric();
          case FIRST_CALL -> " for its first call";
        };
  }

  /** What the times of this case are, to begin a caption. */
  public static String metricCaption(RaceCase raceCase) {
    return switch (raceCase.series().metric()) {
      case MEAN -> "Time per call";
      case P99, P99_9 -> "Time of a call at " + raceCase.series().metric();
      case FIRST_CALL -> "Time of the first call";
    };
  }

  /**
   * What heads a column of ranges. Those of formats 1 and 2 are wider, and an import's may be
   * assumed.
   */
  static String range(RaceCase raceCase) {
    return raceCase.rules().legacy() == null && raceCase.rules().paired()
        ? "(95% range)"
        : "(range)";
  }

  static String noun(RaceCase raceCase) {
    return raceCase.holdsBenchmarks() ? "benchmark" : "strategy";
  }

  public static String describe(Skipped s) {
    return s.where() != null || s.size() == null
        ? "%s is skipped in %s: %s."
            .formatted(s.id(), requireNonNullElse(s.where(), s.problem()), s.detail())
        : "%s is skipped on %s, %s from size %s up: %s."
            .formatted(s.id(), s.problem(), s.workload(), Words.count(s.size()), s.detail());
  }

  /** All of it, as lines of plain text. */
  public static String describe(Rejection r) {
    return describe(r, "rejected");
  }

  public static String describeDoubt(Rejection doubt) {
    String text = describe(doubt, "in doubt");
    if (doubt.outside() == null) {
      return text;
    } else if (doubt.outside().isEmpty()) {
      return text + "\n  The workload can make this input.";
    }
    return text
        + "\n  The workload makes no such input, so this fails nothing. If it can occur, give it"
        + "\n  with --input to make it count. If not, .accepts in a problem file rules it out"
        + (doubt.accepts() == null ? "." : ":\n    .accepts(" + doubt.accepts() + ")");
  }

  private static String describe(Rejection r, String state) {
    return r.id()
        + " is "
        + state
        + " ("
        + r.reason()
        + "): "
        + r.detail()
        + evidence(r)
        + labelled("replay:", r.replay());
  }

  /** Its input and the two answers, each on a new line. */
  public static String evidence(Rejection r) {
    return labelled("input:", r.input())
        + labelled("from:", r.where())
        + labelled("outside:", r.outside() == null || r.outside().isEmpty() ? null : r.outside())
        + labelled("expected:", r.expected())
        + labelled("actual:", r.reason() == Reason.THREW ? null : r.actual());
  }

  private static String labelled(String label, @Nullable String value) {
    return value == null ? "" : "\n  %-9s %s".formatted(label, value);
  }

  private static String agreement(Report report, String problem) {
    var passed =
        report.passed().stream()
            .filter(p -> p.problem().equals(problem))
            .mapToInt(Passed::inputs)
            .filter(inputs -> inputs > 0)
            .summaryStatistics();
    long rejected = report.rejected().stream().filter(r -> r.problem().equals(problem)).count();
    List<String> doubted =
        report.doubts().stream()
            .filter(d -> d.problem().equals(problem))
            .map(Rejection::id)
            .toList();
    String failures = rejected + (rejected == 1 ? " was rejected." : " were rejected.");
    if (passed.getCount() == 0) {
      return problem + ": no strategy passed" + (rejected == 0 ? "." : "; " + failures);
    }
    return "%s: %s passed the cross-check on %s%s%s"
        .formatted(
            problem,
            (rejected == 0 && passed.getCount() > 2 ? "all " : "")
                + Words.count(passed.getCount(), "strategy"),
            passed.getMin() < passed.getMax() ? "at least " : "",
            Words.count(passed.getMin(), "input"),
            (rejected == 0 ? "." : "; " + failures)
                + (doubted.isEmpty()
                    ? ""
                    : " The edge search left %s in doubt."
                        .formatted(Words.shortenedList(doubted, 4))));
  }

  static void checkTable(Report report, Page page) {
    boolean several = report.checked().size() > 1;
    var table = new Table("problem", "strategy", "result", ">inputs", ">lines reached");
    for (Passed p : report.passed()) {
      boolean doubted = Findings.doubtOf(report.doubts(), p.problem(), p.id()).isPresent();
      table.add(
          several ? p.problem() : "",
          p.id(),
          doubted ? "passed, in doubt" : p.inputs() == 0 ? "not checked" : "passed",
          Words.count(p.inputs()),
          report.coverage().stream()
              .filter(
                  c -> c.problem().equals(p.problem()) && c.id().equals(p.id()) && c.lines() > 0)
              .map(c -> c.reached() + " of " + c.lines())
              .findFirst()
              .orElse(""));
    }
    for (Rejection r : report.rejected()) {
      table.add(several ? r.problem() : "", r.id(), r.reason().toString(), "", "");
    }
    page.table(table);
  }

  public static void rejections(Report report, Page page) {
    report.rejected().forEach(rejected -> page.verbatim(describe(rejected)));
    report.doubts().forEach(doubt -> page.verbatim(describeDoubt(doubt)));
  }

  public static void profiles(Report report, Page page) {
    for (Profile profile : report.profiles()) {
      page.heading(
          "%s: %s under --prof %s".formatted(profile.heat(), profile.id(), profile.profiler()));
      page.verbatim(profile.text());
    }
  }

  public static String title(Standings standings) {
    RaceCase raceCase = standings.raceCase();
    return raceCase.pool() == null
        ? raceCase.title()
        : raceCase.title() + " (pool of " + Words.count(raceCase.pool(), "input") + ")";
  }

  /** Says once what would otherwise stand under every table. */
  public static void commonRemarks(List<Standings> rankings, Page page) {
    if (rankings.stream()
        .anyMatch(r -> !r.raceCase().rules().paired() && !r.unresolved().isEmpty())) {
      page.paragraph(
          "To settle what is open, run JMH with more forks (-f) and -rf json, or race the benchmarks with compare.");
    }
    double[] all =
        rankings.stream()
            .filter(r -> r.rows().size() > 1 && r.raceCase().rules().paired())
            .mapToDouble(Standings::wander)
            .toArray();
    if (all.length > 0 && Statistics.median(all) > NOTICEABLE_WANDER) {
      page.paragraph(
          "The machine's speed wandered by about %s between rounds, so trust the ratios more than the times."
              .formatted(Words.wholePercent(Statistics.median(all))));
    }
  }

  public static void times(Standings ranking, Page page) {
    Words.Unit unit = Words.Unit.of(ranking.first().nanos());
    Metric metric = ranking.raceCase().series().metric();
    var table =
        new Table(
            noun(ranking.raceCase()),
            ">"
                + unit.name()
                + (metric != Metric.MEAN
                    ? ", " + metric
                    : ranking.raceCase().holdsBenchmarks() ? "/op" : "/call"),
            ">ratio " + range(ranking.raceCase()),
            ">cpu",
            ">alloc",
            ">retained",
            ">leaked",
            "verdict");
    boolean severalCores =
        ranking.rows().stream()
            .anyMatch(
                row ->
                    requireNonNullElse(row.cpuNanos(), 0.0)
                        > ForkTiming.SEVERAL_CORES * row.nanos());
    Optional<Sweep> sweep = Sweep.of(ranking);
    for (Row row : ranking.rows()) {
      table.add(
          row.id(),
          Words.number(row.nanos() / unit.nanos()),
          row.verdict() == Verdict.FASTEST
              ? "1"
              : ratio(row.ratio(), row.ratioLow(), row.ratioHigh()),
          severalCores && row.cpuNanos() != null ? Words.time(row.cpuNanos()) : "",
          row.allocatedBytes() == null ? "" : Words.bytes(row.allocatedBytes()),
          row.retainedBytes() == null ? "" : Words.bytes((double) row.retainedBytes()),
          row.leakedBytes() == null ? "" : Words.bytes(row.leakedBytes()),
          sweep.filter(s -> s.dropped(row)).isPresent() ? "dropped" : row.verdict().toString());
    }
    page.table(table);
    Double copying = ranking.evidence().baselineNanos();
    if (ranking.raceCase().copies() && copying != null) {
      page.paragraph("Each time includes about " + Words.time(copying) + " for copying the input.");
    }
  }

  public static String ratio(double ratio, @Nullable Double low, @Nullable Double high) {
    if (low == null || high == null) {
      return Words.number(ratio);
    }
    return high > VerdictText.WIDEST_REACH * ratio
        ? Words.number(ratio) + " (very wide)"
        : "%s (%s-%s)".formatted(Words.number(ratio), Words.number(low), Words.number(high));
  }

  public static void scaling(ThreadScaling scaling, Page page) {
    page.heading(scaling.title() + ": calls a second, by all threads together");
    var table =
        new Table(
            Stream.concat(
                    Stream.of(noun(scaling.counts().get(0).raceCase())),
                    scaling.counts().stream()
                        .map(count -> ">" + Words.count(ThreadScaling.threads(count), "thread")))
                .toArray(String[]::new));
    for (String id : scaling.ids()) {
      table.add(
          Stream.concat(
                  Stream.of(id),
                  scaling.counts().stream()
                      .map(
                          count ->
                              count
                                  .row(id)
                                  .map(
                                      row ->
                                          Words.brief(
                                              ThreadScaling.callsPerSecond(count, row.nanos())))
                                  .orElse("")))
              .toArray(String[]::new));
    }
    page.table(table);
  }

  public static void growth(SizeTrend trend, List<StepCurve> curves, Page page) {
    var table =
        new Table(
            "strategy", "claimed", "borne out", "counted order", "measured order", ">exponent");
    for (Growth growth : trend.growth()) {
      Optional<StepCurve> curve =
          CountResults.find(curves, growth.problem(), growth.workload(), growth.id());
      table.add(
          growth.id(),
          requireNonNullElse(growth.claimed(), ""),
          curve.map(CountSection::borneOut).orElse(""),
          curve.map(one -> one.fit().name()).orElse(""),
          growth.order(),
          String.format(Locale.ROOT, "%.2f", growth.exponent()));
    }
    if (!table.rows().isEmpty()) {
      page.table(table);
    }
  }
}
