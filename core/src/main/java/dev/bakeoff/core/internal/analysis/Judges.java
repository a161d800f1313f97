package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.legacy.LegacyJudge;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.Judge;
import dev.bakeoff.core.internal.stats.RoundJudge;
import dev.bakeoff.core.internal.stats.UnpairedJudge;

/** Picks the judge for a case. */
public final class Judges {
  private Judges() {}

  public static Judge of(CaseEvidence evidence) {
    VerdictRules rules = evidence.rules();
    return rules.legacy() != null
        ? new LegacyJudge(evidence)
        : rules.paired() ? new RoundJudge(evidence) : new UnpairedJudge(evidence);
  }
}
