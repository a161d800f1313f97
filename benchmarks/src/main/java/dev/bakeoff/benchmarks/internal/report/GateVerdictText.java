package dev.bakeoff.benchmarks.internal.report;

import static dev.bakeoff.benchmarks.internal.report.ChangeSection.count;

import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.faults.FaultTable;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.GateQuestion;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change.Kind;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that open the report of a gate. */
final class GateVerdictText {
  private GateVerdictText() {}

  static String of(Report report) {
    var text = new StringJoiner(" ");
    report.notes(NoteKind.Place.BEFORE_VERDICT).forEach(note -> text.add(note.toString()));
    rejected(report).ifPresent(text::add);
    if (report.notes().stream()
        .anyMatch(note -> note.kind() == NoteKind.BUILDS_LOAD_SAME_CLASSES)) {
      text.add("SAME CODE: both builds loaded the same classes.");
    }
    if (report.notes().stream().anyMatch(note -> note.kind() == NoteKind.STALE_CLASSES)) {
      text.add("NOT REBUILT: your classes are older than their sources.");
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
                + (failsForThat ? " That fails --fail-unresolved." : "")
                + (gatesOnlyBytes(report)
                    ? " Times cannot fail this gate, since there is no --fail-above."
                    : ""))
        .toString();
  }

  private static boolean gatesOnlyBytes(Report report) {
    return report.question() instanceof GateQuestion gate
        && gate.strictness() == Strictness.NEVER
        && report.outcome().changes().stream().anyMatch(line -> line.allocation() != null);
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
    long uncounted = outcome.changes().stream().filter(BuildChanges.Line::lacksBytes).count();
    if (uncounted > 0) {
      counts.add("the allocation of " + Words.count(uncounted, "row"));
    }
    if (!report.unmeasured().isEmpty()) {
      counts.add(
          Words.count(report.unmeasured().size(), "changed method")
              + " that no benchmark was seen to run");
    }
    report.notes().stream()
        .map(Note::leftOut)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(counts::add);
    return counts;
  }

  private static String verdict(RunOutcome outcome, boolean complete) {
    List<BuildChanges.Line> lines = outcome.changes();
    List<Ruling> times = rulings(lines, BuildChanges.Line::ruling);
    List<Ruling> bytes = rulings(lines, BuildChanges.Line::allocation);
    long unchanged = count(lines, Kind.UNCHANGED);
    if (times.isEmpty()) {
      return unchanged > 0
          ? "No regression: nothing that was compared can reach a change, so nothing was timed"
          : outcome.faults(FaultOutcome.REJECTED).isEmpty()
              ? "Nothing was compared"
              : "No times were compared";
    }
    String slowdown = "slowdown of more than " + threshold(times);
    String growth = bytes.isEmpty() ? "" : "rise in allocation of more than " + threshold(bytes);
    String either = bytes.isEmpty() ? slowdown : slowdown + ", or " + growth + ",";
    String of = " of " + Words.count(times.size(), "comparison");
    String spared =
        unchanged == 0 ? "" : " (%d timed, %d unchanged)".formatted(times.size(), unchanged);
    long open = count(lines, Kind.UNRESOLVED);
    if (count(lines, Kind.REGRESSED) > 0) {
      return "Regression: "
          + Words.list(Stream.concat(shown(slowdown, times), shown(growth, bytes)).toList())
          + of
          + spared;
    } else if (open > 0) {
      return "Cannot tell: a "
          + either
          + " is neither shown nor ruled out in "
          + open
          + of
          + spared;
    }
    return "No regression: a "
        + either
        + " is excluded "
        + (complete ? "everywhere" : "in what was compared")
        + spared;
  }

  private static Stream<String> shown(String change, List<Ruling> rulings) {
    long count = rulings.stream().filter(r -> r.outcome() == Ruling.Outcome.SLOWER).count();
    return count == 0 ? Stream.empty() : Stream.of("a " + change + " is shown in " + count);
  }

  private static List<Ruling> rulings(
      List<BuildChanges.Line> lines, Function<BuildChanges.Line, @Nullable Ruling> part) {
    return lines.stream().flatMap(line -> Stream.ofNullable(part.apply(line))).toList();
  }

  private static String threshold(List<Ruling> rulings) {
    List<Double> all = rulings.stream().map(r -> r.contrast().threshold()).distinct().toList();
    return all.size() == 1 ? Words.percent(all.get(0)) : "its part's threshold";
  }
}
