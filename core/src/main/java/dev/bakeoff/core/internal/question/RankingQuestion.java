package dev.bakeoff.core.internal.question;

import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.SequentialTest;
import java.util.ArrayList;
import java.util.List;

/**
 * Which of these rivals is fastest? Each is held against the leader.
 *
 * @param dropsLosers in a {@link Sweep}, where the time is better spent on the values near the best
 */
public record RankingQuestion(boolean dropsLosers) implements Question {
  /** The fewest that give a range. */
  private static final int ROUNDS_BEFORE_DROPPING = 2;

  @Override
  public int plannedRounds() {
    return SequentialTest.FIRST_VERDICT_ROUNDS;
  }

  @Override
  public boolean mayExceedBudget() {
    return false;
  }

  @Override
  public List<Ruling> rule(CaseEvidence evidence) {
    return evidence.measured().isEmpty()
        ? List.of()
        : new Standings(evidence)
            .rulings().stream().filter(r -> !(dropsLosers && Sweep.isDropped(r))).toList();
  }

  /** Each group holds the leader, so that every ratio to it is between forks that took turns. */
  @Override
  public List<List<Subject>> groups(
      CaseEvidence evidence, List<Subject> order, int capacity, long seed) {
    if (order.size() <= capacity) {
      return List.of(order);
    }
    Subject best = evidence.measured().isEmpty() ? order.get(0) : new Standings(evidence).leader();
    Subject leader = order.contains(best) ? best : order.get(0);
    List<Subject> rest = order.stream().filter(subject -> !subject.equals(leader)).toList();
    int count = (rest.size() + capacity - 2) / (capacity - 1);
    List<List<Subject>> groups = new ArrayList<>();
    for (int g = 0; g < count; g++) {
      List<Subject> group =
          new ArrayList<>(rest.subList(g * rest.size() / count, (g + 1) * rest.size() / count));
      group.add(leader);
      groups.add(RoundOrder.shuffled(group, evidence.rounds(), seed + g));
    }
    return groups;
  }

  @Override
  public int leastRounds(CaseEvidence evidence) {
    return dropsLosers ? ROUNDS_BEFORE_DROPPING : SequentialTest.FIRST_VERDICT_ROUNDS;
  }

  /** The verdict quotes the runner-up's ratio. Those behind it need a less narrow range. */
  @Override
  public boolean wantsMoreOf(Ruling ruling, List<Ruling> all) {
    return !dropsLosers
        && StoppingRule.isRough(
            ruling,
            ruling.equals(all.get(0)) ? StoppingRule.SHARP_REACH : StoppingRule.ROUGH_REACH);
  }

  @Override
  public List<Ruling> suspects(List<Ruling> rulings, double factor) {
    return List.of();
  }

  @Override
  public boolean seeksCrossovers() {
    return !dropsLosers;
  }

  @Override
  public boolean isUnanswered(RunOutcome outcome) {
    return !outcome.measuredAnything() && outcome.faults(FaultOutcome.REJECTED).isEmpty();
  }

  @Override
  public Conclusion conclude(RunOutcome outcome) {
    return isUnanswered(outcome) && outcome.lostABenchmark()
        ? new Conclusion(Conclusion.Kind.BAD_INPUT, "no benchmark could be measured")
        : Conclusion.failingIf(outcome.hasFailingFault(Strictness.NEVER));
  }
}
