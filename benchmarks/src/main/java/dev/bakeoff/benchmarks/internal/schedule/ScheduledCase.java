package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.question.StoppingRule;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.SequentialTest;
import java.util.Comparator;
import java.util.List;

/**
 * A case in the race, with its stopping rule. It is made anew after each round, so the rule is
 * worked out once.
 */
final class ScheduledCase {
  /**
   * Which case is next. All first get the rounds for a verdict, and then likely regressions come
   * first. A suite then finishes one case after another, the cheapest first: time that is spread
   * over hundreds of cases would decide none of them.
   */
  static final Comparator<ScheduledCase> BY_NEED =
      Comparator.<ScheduledCase>comparingInt(
              scheduled -> Math.min(scheduled.saved.rounds(), SequentialTest.FIRST_VERDICT_ROUNDS))
          .thenComparing(scheduled -> !scheduled.hasLikelyRegression)
          .thenComparingDouble(ScheduledCase::secondsToCloseCalls)
          .thenComparingDouble(ScheduledCase::weightedSeconds);

  final CaseEvidence saved;

  /** Without the subjects that a fault has disqualified. */
  final CaseEvidence admissible;

  final StoppingRule stoppingRule;

  /** Who would run in its next round; nobody if it is finished. */
  final List<Subject> next;

  final boolean hasLikelyRegression;

  /** The time that its forks have taken. */
  final double seconds;

  ScheduledCase(CaseEvidence saved, Findings findings) {
    this.saved = saved;
    this.admissible = saved.withoutDisqualified(findings);
    this.stoppingRule = new StoppingRule(admissible);
    this.next = stoppingRule.next();
    this.hasLikelyRegression = stoppingRule.hasLikelyRegression();
    this.seconds =
        saved.samples().stream().mapToDouble(s -> requireNonNullElse(s.seconds(), 0.0)).sum();
  }

  boolean reachedFirstVerdict() {
    return saved.rounds() >= SequentialTest.FIRST_VERDICT_ROUNDS;
  }

  boolean reachedCloseCallRound() {
    return saved.rounds() >= SequentialTest.CLOSE_CALL_ROUNDS;
  }

  /** About how many rounds it will have had when it wants no more. */
  int likelyRounds() {
    return stoppingRule.likelyRounds();
  }

  private double secondsToCloseCalls() {
    return saved.raceCase().holdsBenchmarks()
            && reachedFirstVerdict()
            && !reachedCloseCallRound()
            && !stoppingRule.isDecided()
        ? (SequentialTest.CLOSE_CALL_ROUNDS - saved.rounds()) * secondsPerRound()
        : Double.POSITIVE_INFINITY;
  }

  /** A decided case goes on only to sharpen its ratios, which matters less than a verdict. */
  private double weightedSeconds() {
    return stoppingRule.isDecided() ? 3 * seconds : seconds;
  }

  /** About how long its next round would take. */
  double secondsPerRound() {
    return next.stream().mapToDouble(saved::secondsPerFork).sum();
  }
}
