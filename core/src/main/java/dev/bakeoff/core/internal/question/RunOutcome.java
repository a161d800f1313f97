package dev.bakeoff.core.internal.question;

import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.faults.FaultTable;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.results.Change;
import java.util.List;

/**
 * What a run's samples and faults come to, before it is put into words.
 *
 * @param changes from the old build to the new, without the rows that a fault takes the place of
 * @param measuredAnything whether any subject has a time
 * @param answersLeftOut whether there were inputs on which the answers of two sides could not be
 *     compared
 */
public record RunOutcome(
    List<FaultTable.Entry> faults,
    List<BuildChanges.Line> changes,
    boolean measuredAnything,
    boolean answersLeftOut) {
  public static RunOutcome of(List<CaseEvidence> cases, Findings findings) {
    List<FaultTable.Entry> faults = FaultTable.lookUp(findings.faults());
    List<Fault> replacing =
        faults.stream()
            .filter(e -> e.outcome().replacesRow())
            .map(FaultTable.Entry::fault)
            .toList();
    return new RunOutcome(
        faults,
        BuildChanges.of(cases).stream()
            .filter(
                line ->
                    replacing.stream()
                        .noneMatch(fault -> fault.concerns(line.raceCase(), line.change().id())))
            .toList(),
        cases.stream().anyMatch(evidence -> !evidence.measured().isEmpty()),
        findings.notes().stream().anyMatch(note -> note.kind() == NoteKind.ANSWERS_NOT_COMPARABLE));
  }

  public List<FaultTable.Entry> faults(FaultOutcome... outcomes) {
    return faults.stream().filter(entry -> List.of(outcomes).contains(entry.outcome())).toList();
  }

  /** Whether a fault fails the command, whatever the times say. */
  public boolean hasFailingFault(Strictness strictness) {
    return faults.stream().anyMatch(entry -> entry.outcome().fails(strictness));
  }

  boolean has(Change.Kind verdict) {
    return changes.stream().anyMatch(line -> line.change().verdict() == verdict);
  }

  /** Whether a JMH benchmark is among what went wrong. */
  boolean lostABenchmark() {
    return faults.stream().anyMatch(entry -> entry.fault().onlyThisCase());
  }
}
