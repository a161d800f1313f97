package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** The cases of a race as they stand, and what has been found apart from their times. */
final class Slots {
  private final List<Slot> all = new ArrayList<>();
  private Findings findings;

  Slots(Run planned) {
    this.findings = planned.findings();
    planned.evidence().forEach(this::add);
  }

  List<Slot> all() {
    return Collections.unmodifiableList(all);
  }

  Slot get(int index) {
    return all.get(index);
  }

  Findings findings() {
    return findings;
  }

  void add(CaseEvidence evidence) {
    all.add(new Slot(evidence, findings));
  }

  void update(int index, UnaryOperator<CaseEvidence> change) {
    all.set(index, new Slot(change.apply(all.get(index).saved), findings));
  }

  /** A rejection takes its subject out of every case. */
  void learn(Findings more) {
    findings = findings.plus(more);
    if (!more.rejected().isEmpty()) {
      all.replaceAll(slot -> new Slot(slot.saved, findings));
    }
  }

  void note(String sentence) {
    findings = findings.plusNote(sentence);
  }
}
