package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.TwoGroups;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.stats.AllocationJudge;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.Statistics;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Change.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Old against new, as a table and in words. */
public final class ChangeSection {
  /** With more rows than this, a summary leaves out those that are fine. */
  private static final int FEW = 12;

  private static final int MAX_ROWS = 25;
  private static final int MAX_REMARKS = 5;
  private static final int MAX_METHODS = 500;
  private static final List<Kind> WORST_FIRST =
      List.of(
          Kind.REGRESSED,
          Kind.UNRESOLVED,
          Kind.IMPROVED,
          Kind.WITHIN,
          Kind.UNCHANGED,
          Kind.ADDED,
          Kind.REMOVED);

  private ChangeSection() {}

  /**
   * Writes the verdict, the table and remarks on its rows.
   *
   * @param whole false to keep it short enough for a pull request
   */
  public static void write(Report report, Page page, boolean whole) {
    page.paragraph(GateVerdictText.of(report));
    ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
    List<BuildChanges.Line> all =
        report.outcome().changes().stream()
            .sorted(
                Comparator.<BuildChanges.Line>comparingInt(
                        line -> WORST_FIRST.indexOf(line.change().verdict()))
                    .thenComparingDouble(
                        line -> -requireNonNullElse(line.change().ratio(), Double.MAX_VALUE)))
            .toList();
    boolean brief = !whole && all.size() > FEW;
    List<BuildChanges.Line> shown =
        brief
            ? all.stream()
                .filter(
                    line ->
                        WORST_FIRST.indexOf(line.change().verdict())
                            < WORST_FIRST.indexOf(Kind.WITHIN))
                .limit(MAX_ROWS)
                .toList()
            : all;
    if (!shown.isEmpty()) {
      page.table(table(shown));
    }
    if (shown.size() < all.size()) {
      page.paragraph(leftOut(all.subList(shown.size(), all.size())));
    }
    shown.stream()
        .flatMap(line -> remarks(line).stream())
        .limit(brief ? MAX_REMARKS : Long.MAX_VALUE)
        .forEach(remark -> remark.accept(page));
    if (!report.unmeasured().isEmpty()) {
      List<String> names = report.unmeasured().stream().map(UnmeasuredMethod::toString).toList();
      page.paragraph(
          "No benchmark ran these changed methods while it was traced, so the verdict may say nothing about them: %s."
              .formatted(Words.shortenedList(names, whole ? MAX_METHODS : FEW)));
    }
    RankingWarnings.allowance(
            all.stream().map(BuildChanges.Line::ruling).filter(Objects::nonNull).toList())
        .ifPresent(text -> page.warning("Some of this " + text + "."));
    overall(all, page);
  }

  private static Table table(List<BuildChanges.Line> lines) {
    var table =
        new Table(
            "where",
            ReportSections.noun(lines.get(0).raceCase()),
            ">new / old " + ReportSections.range(lines.get(0).raceCase()),
            ">alloc",
            "verdict");
    for (BuildChanges.Line line : lines) {
      Change c = line.change();
      String ratio =
          c.ratio() != null
              ? ReportSections.ratio(c.ratio(), c.ratioLow(), c.ratioHigh())
              : line.ruling() != null && line.ruling().obstacle() == Ruling.Obstacle.TIMED_OUT
                  ? "timed out"
                  : "";
      table.add(line.raceCase().title(), c.id(), ratio, bytes(line), c.verdict().toString());
    }
    return table;
  }

  private static String bytes(BuildChanges.Line line) {
    Ruling gated = line.allocation();
    return gated == null
        ? ""
        : Words.bytes(AllocationJudge.bytes(line.evidence(), gated.contrast().against()))
            + " to "
            + Words.bytes(AllocationJudge.bytes(line.evidence(), gated.contrast().subject()));
  }

  /** Many changes that are each within the threshold can add up. */
  private static void overall(List<BuildChanges.Line> lines, Page page) {
    double[] logs =
        lines.stream()
            .flatMap(line -> Stream.ofNullable(line.change().ratio()))
            .mapToDouble(Math::log)
            .toArray();
    if (logs.length > FEW) {
      double change = Math.expm1(Statistics.mean(logs));
      page.paragraph(
          "By the geometric mean of all %s ratios, the new build takes %s %s time."
              .formatted(
                  Words.count(logs.length),
                  String.format(Locale.ROOT, "%.1f%%", 100 * Math.abs(change)),
                  change < 0 ? "less" : "more"));
    }
  }

  private static String leftOut(List<BuildChanges.Line> lines) {
    List<String> counts =
        WORST_FIRST.stream()
            .filter(kind -> count(lines, kind) > 0)
            .map(kind -> Words.count(count(lines, kind)) + " " + kind)
            .toList();
    return "Not shown: "
        + Words.list(counts)
        + ". The HTML report, --format csv and --format json have every row.";
  }

  private static List<Consumer<Page>> remarks(BuildChanges.Line line) {
    Ruling ruling = line.ruling();
    List<Consumer<Page>> remarks = new ArrayList<>();
    if (ruling == null) {
      return remarks;
    }
    String where = line.change().id() + " on " + line.raceCase().title();
    Ruling.Split split = ruling.split();
    if (ruling.outcome() == Ruling.Outcome.UNRESOLVED || ruling.obstacle() != null) {
      remarks.add(
          page ->
              page.paragraph(
                  "%s is %s: %s."
                      .formatted(where, line.change().verdict(), why(ruling, line.evidence()))));
    } else if (split != null) {
      remarks.add(
          page -> page.warning(where + ": " + RankingWarnings.busyMachineSplit(split) + "."));
    }
    if (line.allocation() != null && line.allocation().isOpen()) {
      remarks.add(
          page ->
              page.paragraph(
                  where
                      + ": its bytes differ between JVMs, so a rise in allocation cannot be excluded."));
    }
    RankingWarnings.leak(ruling.contrast().subject())
        .ifPresent(
            leak ->
                remarks.add(page -> page.warning(leak + ", in " + line.raceCase().title() + ".")));
    if (ruling.ratio() != null) {
      for (TwoGroups groups : TwoGroups.in(line.evidence(), ruling.contrast())) {
        remarks.add(
            page ->
                page.warning(
                    "%s (In %s.)"
                        .formatted(RankingWarnings.twoGroups(groups), line.raceCase().title())));
      }
    }
    if (ruling.outliers() > 0) {
      remarks.add(page -> page.warning(where + ": " + RankingWarnings.outliers(ruling) + "."));
    }
    return remarks;
  }

  private static String why(Ruling ruling, CaseEvidence evidence) {
    Ruling.Obstacle obstacle = ruling.obstacle();
    if (obstacle != null) {
      return switch (obstacle) {
        case COPYING ->
            "copying the input is half or more of the time, which would hide a slowdown; use a cheaper .copy or more work in each call";
        case TIMER ->
            "the timer around each call is half or more of the time, which would hide a slowdown; do more work in each call";
        case FEW_CALLS ->
            "its calls are too slow for a fork to time enough of them; raise --min-fork, or use a smaller size";
        case NEIGHBOUR -> RankingWarnings.busyMachineSplit(requireNonNull(ruling.split()));
        case UNTIMED ->
            RankingWarnings.untimed(
                ruling.contrast().subject().facts().untimed() != null
                    ? ruling.contrast().subject()
                    : ruling.contrast().against());
        case NOT_WARM -> "most forks of one build were still warming up when they ended";
        case TIMED_OUT ->
            switch (ruling.outcome()) {
              case SLOWER ->
                  "the new build %s, where the old build did not come near the limit"
                      .formatted(
                          requireNonNull(evidence.failure(ruling.contrast().subject())).detail());
              case FASTER ->
                  "the old build %s, where the new build did not come near the limit"
                      .formatted(
                          requireNonNull(evidence.failure(ruling.contrast().against())).detail());
              case WITHIN, UNRESOLVED ->
                  "a call timed out, and the other build's came near the limit or passed it too; raise --timeout";
            };
      };
    }
    Double high = ruling.high();
    if (high == null || ruling.reach() > VerdictText.WIDEST_REACH) {
      return "there were too few forks to exclude any slowdown";
    }
    return high > 1 + ruling.contrast().threshold()
        ? "a slowdown of up to " + Words.percent(high - 1) + " cannot be excluded"
        : "it looks fine, but there were too few forks to rely on that";
  }

  /** A gate that passes on half of its suite must not look as if it had passed on all. */
  static List<Note> inOneBuildOnly(List<BuildChanges.Line> lines) {
    List<Note> notes = new ArrayList<>();
    boolean oneProblem =
        lines.stream().map(line -> line.change().problem()).distinct().count() == 1;
    for (Kind kind : List.of(Kind.ADDED, Kind.REMOVED)) {
      List<String> ids =
          lines.stream()
              .map(BuildChanges.Line::change)
              .filter(c -> c.verdict() == kind)
              .map(c -> oneProblem ? c.id() : c.problem() + "." + c.id())
              .distinct()
              .toList();
      if (!ids.isEmpty()) {
        notes.add(
            NoteKind.IN_ONE_BUILD_ONLY.of(
                kind == Kind.ADDED ? "old" : "new",
                Words.shortenedList(ids, 20),
                kind == Kind.ADDED && lines.get(0).raceCase().rules().paired()
                    ? " Unless that is new code, check that the old build has all its jars."
                    : ""));
      }
    }
    return notes;
  }

  static long count(List<BuildChanges.Line> lines, Kind kind) {
    return lines.stream().filter(line -> line.change().verdict() == kind).count();
  }
}
