package dev.bakeoff.benchmarks.internal.schedule;

import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** The cases of a race as they stand, and what has been found apart from their times. */
final class RaceState {
  private final List<ScheduledCase> all = new ArrayList<>();
  private Findings findings;

  RaceState(Run planned) {
    this.findings = planned.findings();
    planned.evidence().forEach(this::add);
  }

  List<ScheduledCase> all() {
    return Collections.unmodifiableList(all);
  }

  ScheduledCase get(int index) {
    return all.get(index);
  }

  Findings findings() {
    return findings;
  }

  void add(CaseEvidence evidence) {
    all.add(new ScheduledCase(evidence, findings));
  }

  void update(int index, UnaryOperator<CaseEvidence> change) {
    all.set(index, new ScheduledCase(change.apply(all.get(index).saved), findings));
  }

  /** A fault may take its subject out of every case. */
  void addFindings(Findings more) {
    findings = findings.plus(more);
    if (more.faults().stream().anyMatch(Fault::disqualifies)) {
      all.replaceAll(scheduled -> new ScheduledCase(scheduled.saved, findings));
    }
  }

  void note(Note note) {
    findings = findings.plusNote(note);
  }
}
