package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A hypothesis about two subjects of a case: is the first slower than the second by more than the
 * threshold? A ranking and a gate differ only in the contrasts that they ask.
 *
 * @param threshold a fraction
 * @param risk the chance, at one look, that the truth is beyond the range on a given side
 * @param oneSided whether the whole range must clear the threshold, and not only the estimate
 */
public record Contrast(
    Subject subject, Subject against, double threshold, double risk, boolean oneSided) {

  /**
   * Any pair could have turned out to be the leader and a rival, so all pairs share the risk
   * (Bonferroni).
   */
  public static Contrast withLeader(
      Subject subject, Subject leader, VerdictRules rules, int subjects) {
    double pairs = Math.max(1, subjects * (subjects - 1.0) / 2);
    return new Contrast(subject, leader, rules.margin(), rules.rankingRisk() / pairs / 2, false);
  }

  /** New against old, for each name that both builds have. */
  public static List<Contrast> changes(RaceCase raceCase) {
    return newToOld(raceCase.subjects()).entrySet().stream()
        .map(
            pair ->
                new Contrast(
                    pair.getKey(),
                    pair.getValue(),
                    raceCase.rules().threshold(),
                    raceCase.rules().gateRisk(),
                    true))
        .toList();
  }

  /** How many names both builds have. */
  public static long countChanges(List<Subject> subjects) {
    return newToOld(subjects).size();
  }

  /** Each new subject with the old one of its name. */
  private static Map<Subject, Subject> newToOld(List<Subject> subjects) {
    Map<String, Subject> old = new HashMap<>();
    subjects.stream()
        .filter(s -> s.variant().build() == Variant.Build.OLD)
        .forEach(s -> old.put(s.name(), s));
    Map<Subject, Subject> pairs = new LinkedHashMap<>();
    subjects.stream()
        .filter(s -> s.variant().build() == Variant.Build.NEW && old.containsKey(s.name()))
        .forEach(s -> pairs.put(s, old.get(s.name())));
    return pairs;
  }

  /** Divides one false-alarm rate among all the comparisons of these cases (Bonferroni). */
  public static List<CaseEvidence> shareRisk(List<CaseEvidence> plan) {
    return shareRisk(
        plan,
        plan.stream().mapToLong(evidence -> countChanges(evidence.raceCase().subjects())).sum());
  }

  /** The same for a part of a plan that has this many changes. */
  public static List<CaseEvidence> shareRisk(List<CaseEvidence> plan, long changes) {
    return plan.stream()
        .map(e -> e.with(e.raceCase().with(e.rules().withRiskSharedAmong(changes))))
        .toList();
  }
}
