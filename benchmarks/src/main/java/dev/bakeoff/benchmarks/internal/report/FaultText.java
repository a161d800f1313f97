package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.faults.FaultSide;
import dev.bakeoff.core.internal.faults.FaultTable;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.List;

/** Puts into words the faults that reject nothing. */
final class FaultText {
  private FaultText() {}

  static List<Skipped> skipped(RunOutcome outcome) {
    return outcome
        .faults(FaultOutcome.SKIPPED, FaultOutcome.JUDGED_BY_TIMEOUT, FaultOutcome.NOT_COMPARED)
        .stream()
        .map(FaultText::skipped)
        .distinct()
        .toList();
  }

  private static Skipped skipped(FaultTable.Entry entry) {
    Fault fault = entry.fault();
    Rejection description = fault.description();
    String whose =
        !fault.kind().isMisbehaviour()
            ? ""
            : entry.side() == FaultSide.BOTH_BUILDS
                ? "it fails in both builds, and in the new one it "
                : "in the old build it ";
    return new Skipped(
        fault.problem(),
        fault.workload(),
        fault.size(),
        entry.outcome() == FaultOutcome.NOT_COMPARED ? fault.subject().name() : description.id(),
        whose + description.detail(),
        description.where());
  }

  static List<Note> notes(RunOutcome outcome) {
    return outcome.faults(FaultOutcome.MENDED, FaultOutcome.ADDED).stream()
        .map(FaultText::note)
        .toList();
  }

  private static Note note(FaultTable.Entry entry) {
    String name = entry.fault().subject().name();
    Rejection old = entry.fault().description();
    return entry.outcome() == FaultOutcome.ADDED
        ? NoteKind.OLD_BUILD_CANNOT_RUN.of(name, old.detail())
        : NoteKind.MENDED.of(
            name,
            old.detail(),
            old.input() == null ? "" : " (input: " + Words.cut(old.input(), 60) + ")");
  }
}
