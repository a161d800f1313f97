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
 * @param comparisons how many contrasts share the risk of a false gap (Bonferroni)
 * @param oneSided whether the whole range must clear the threshold, and not only the estimate
 */
public record Contrast(
    Subject subject, Subject against, double threshold, long comparisons, boolean oneSided) {

  /** The truly fastest subject has this many rivals, any of which may seem to beat it. */
  public static Contrast withLeader(
      Subject subject, Subject leader, VerdictRules rules, int subjects) {
    return new Contrast(subject, leader, rules.margin(), Math.max(1, subjects - 1), false);
  }

  /**
   * What an estimate of the log ratio shows.
   *
   * @param gapError how far it may be out, for the purpose of showing a gap
   * @param tieError the same for showing that there is none
   */
  Ruling.Outcome outcome(double log, double gapError, double tieError) {
    double edge = Math.log1p(threshold);
    if (log > edge && log - gapError > (oneSided ? edge : 0)) {
      return Ruling.Outcome.SLOWER;
    } else if (log < -edge && log + gapError < 0) {
      return Ruling.Outcome.FASTER;
    }
    return (oneSided ? log : Math.abs(log)) + tieError <= edge
        ? Ruling.Outcome.WITHIN
        : Ruling.Outcome.UNRESOLVED;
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
                    raceCase.rules().changes(),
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
        plan.stream()
            .filter(evidence -> !evidence.rules().unchanged())
            .mapToLong(evidence -> countChanges(evidence.raceCase().subjects()))
            .sum());
  }

  /** The same for a part of a plan that has this many changes. */
  public static List<CaseEvidence> shareRisk(List<CaseEvidence> plan, long changes) {
    return plan.stream()
        .map(e -> e.with(e.raceCase().with(e.rules().withRiskSharedAmong(changes))))
        .toList();
  }
}
