package dev.bakeoff.core.internal.question;

import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import java.util.List;

/**
 * What a race is asked: which rival is fastest, or whether a new build is slower than an old one.
 * All that differs between the two is here: which contrasts are judged, when the race may stop, and
 * whether the command passes.
 */
public sealed interface Question permits RankingQuestion, GateQuestion {
  /** The question of a whole run. */
  static Question of(Plan plan) {
    Strictness gate = plan.gate();
    return gate == null ? new RankingQuestion(false) : new GateQuestion(gate);
  }

  /** The question of one case. How strict a gate is matters only to its conclusion. */
  static Question of(RaceCase raceCase) {
    return raceCase.holdsTwoBuilds()
        ? new GateQuestion(Strictness.NEVER)
        : new RankingQuestion(Sweep.isOne(raceCase));
  }

  /** The rounds that a default budget always pays for: those that the usual verdict needs. */
  int plannedRounds();

  /** Whether giving up would pass for an answer, so that even the user's budget may be exceeded. */
  boolean mayExceedBudget();

  /** The judge's ruling on each contrast that it asks about. */
  List<Ruling> rule(CaseEvidence evidence);

  /**
   * Splits a round into the groups whose forks are alive together.
   *
   * @param order the round's subjects, shuffled
   * @param capacity how many forks may be alive at once; two or more
   */
  List<List<Subject>> groups(CaseEvidence evidence, List<Subject> order, int capacity, long seed);

  /** For how many rounds every subject runs, whatever the times say. */
  int leastRounds(CaseEvidence evidence);

  /** Whether one of these contrasts, which has its verdict, is still worth more rounds. */
  boolean wantsMoreOf(Ruling ruling, List<Ruling> all);

  /** The open contrasts whose estimate exceeds their threshold by this factor, and may fail it. */
  List<Ruling> suspects(List<Ruling> rulings, double factor);

  /** Whether a size at which the lead changes hands is worth finding. */
  boolean seeksCrossovers();

  /** Whether this outcome gives no answer to the question at all. */
  boolean isUnanswered(RunOutcome outcome);

  Conclusion conclude(RunOutcome outcome);
}
