package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.TwoGroups;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.faults.FaultTable;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.GateQuestion;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Change.Kind;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;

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
    page.paragraph(headline(report));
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
          "No benchmark ran these changed methods, so the verdict says nothing about them: %s."
              .formatted(Words.shortenedList(names, whole ? MAX_METHODS : FEW)));
    }
    RankingWarnings.allowance(
            all.stream().map(BuildChanges.Line::ruling).filter(Objects::nonNull).toList())
        .ifPresent(text -> page.warning("Some of this " + text + "."));
  }

  private static String headline(Report report) {
    var text = new StringJoiner(" ");
    report.notes(NoteKind.Place.BEFORE_VERDICT).forEach(note -> text.add(note.toString()));
    rejected(report).ifPresent(text::add);
    if (report.notes().stream()
        .anyMatch(note -> note.kind() == NoteKind.BUILDS_LOAD_SAME_CLASSES)) {
      text.add("SAME CODE: both builds loaded the same classes.");
    }
    List<String> leftOut = notCompared(report);
    boolean failsForThat =
        report.question() instanceof GateQuestion gate
            && gate.failsForWantOfComparison(report.outcome());
    boolean complete =
        text.length() == 0
            && leftOut.isEmpty()
            && report.notes(NoteKind.Place.AFTER_VERDICT).isEmpty();
    return text.add(
            verdict(report.outcome(), complete)
                + (leftOut.isEmpty() ? "." : "; NOT COMPARED: " + Words.list(leftOut) + ".")
                + (failsForThat ? " That fails --fail-unresolved." : ""))
        .toString();
  }

  /** The sentence that opens a verdict from which strategies are missing. */
  static Optional<String> rejected(Report report) {
    List<String> ids = report.rejected().stream().map(Rejection::id).distinct().toList();
    return ids.isEmpty()
        ? Optional.empty()
        : Optional.of("REJECTED: " + Words.shortenedList(ids, 6) + ".");
  }

  /** Counts of what the verdict does not cover. */
  private static List<String> notCompared(Report report) {
    RunOutcome outcome = report.outcome();
    List<String> counts = new ArrayList<>();
    List<FaultTable.Entry> skipped =
        outcome.faults(FaultOutcome.NOT_COMPARED, FaultOutcome.SKIPPED);
    long benchmarks = skipped.stream().filter(entry -> entry.fault().onlyThisCase()).count();
    long mended = outcome.faults(FaultOutcome.MENDED).size();
    long lone = count(outcome.changes(), Kind.ADDED) + count(outcome.changes(), Kind.REMOVED);
    if (benchmarks > 0) {
      counts.add(Words.count(benchmarks, "skipped benchmark"));
    }
    if (skipped.size() > benchmarks) {
      counts.add(Words.count(skipped.size() - benchmarks, "skipped strategy"));
    }
    if (mended > 0) {
      counts.add(Words.count(mended, "mended strategy"));
    }
    if (lone > 0) {
      counts.add(
          "%d of %s, which only one build has"
              .formatted(lone, Words.count(outcome.changes().size(), "row")));
    }
    if (!report.unmeasured().isEmpty()) {
      counts.add(
          Words.count(report.unmeasured().size(), "changed method") + " that no benchmark ran");
    }
    report.notes().stream()
        .map(Note::leftOut)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(counts::add);
    return counts;
  }

  private static Table table(List<BuildChanges.Line> lines) {
    var table =
        new Table(
            "where",
            ReportSections.noun(lines.get(0).raceCase()),
            ">new / old " + ReportSections.range(lines.get(0).raceCase()),
            "verdict");
    for (BuildChanges.Line line : lines) {
      Change c = line.change();
      String ratio =
          c.ratio() != null
              ? ReportSections.ratio(c.ratio(), c.ratioLow(), c.ratioHigh())
              : line.ruling() != null && line.ruling().obstacle() == Ruling.Obstacle.TIMED_OUT
                  ? "timed out"
                  : "";
      table.add(line.raceCase().title(), c.id(), ratio, c.verdict().toString());
    }
    return table;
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
    for (Kind kind : List.of(Kind.ADDED, Kind.REMOVED)) {
      List<String> ids =
          lines.stream()
              .map(BuildChanges.Line::change)
              .filter(c -> c.verdict() == kind)
              .map(Change::id)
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

  private static String verdict(RunOutcome outcome, boolean complete) {
    List<BuildChanges.Line> lines = outcome.changes();
    List<Ruling> rulings =
        lines.stream().map(BuildChanges.Line::ruling).filter(Objects::nonNull).toList();
    long unchanged = count(lines, Kind.UNCHANGED);
    if (rulings.isEmpty() && unchanged > 0) {
      return "No regression: nothing that was compared can reach a change, so nothing was timed";
    } else if (rulings.isEmpty()) {
      return outcome.faults(FaultOutcome.REJECTED).isEmpty()
          ? "Nothing was compared"
          : "No times were compared";
    }
    List<Double> thresholds =
        rulings.stream().map(r -> r.contrast().threshold()).distinct().toList();
    String slowdown =
        "slowdown of more than "
            + (thresholds.size() == 1 ? Words.percent(thresholds.get(0)) : "its part's threshold");
    long regressed = count(lines, Kind.REGRESSED);
    long open = count(lines, Kind.UNRESOLVED);
    String of = " of " + Words.count(rulings.size(), "comparison");
    if (regressed > 0) {
      return "Regression: a " + slowdown + " is shown in " + regressed + of;
    } else if (open > 0) {
      return "No " + slowdown + " is shown, but in " + open + of + " one is not excluded";
    }
    return "No regression: a "
        + slowdown
        + " is excluded "
        + (complete ? "everywhere" : "in what was compared")
        + (unchanged == 0 ? "" : " (%d timed, %d unchanged)".formatted(rulings.size(), unchanged));
  }

  private static long count(List<BuildChanges.Line> lines, Kind kind) {
    return lines.stream().filter(line -> line.change().verdict() == kind).count();
  }
}
