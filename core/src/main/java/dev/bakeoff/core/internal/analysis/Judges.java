package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.legacy.LegacyJudge;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.stats.Judge;

/** Picks the judge for a case. */
public final class Judges {
  private Judges() {}

  public static Judge of(CaseEvidence evidence) {
    return new LegacyJudge(evidence);
  }
}
