package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.question.StoppingRule;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.Comparator;
import java.util.List;

/**
 * A case in the race, with its stopping rule. It is made anew after each round, so the rule is
 * worked out once.
 */
final class ScheduledCase {
  final CaseEvidence saved;

  /** Without the subjects that a fault has disqualified. */
  final CaseEvidence admissible;

  final StoppingRule stoppingRule;

  /** The time that its forks have taken. */
  final double seconds;

  /** Whether it has a likely regression, which comes before all else. */
  final boolean hasLikelyRegression;

  ScheduledCase(CaseEvidence saved, Findings findings) {
    this.saved = saved;
    this.admissible = saved.withoutDisqualified(findings);
    this.stoppingRule = new StoppingRule(admissible);
    this.hasLikelyRegression = reachedFirstLook() && stoppingRule.hasLikelyRegression();
    this.seconds =
        saved.samples().stream().mapToDouble(s -> requireNonNullElse(s.seconds(), 0.0)).sum();
  }

  boolean reachedFirstLook() {
    return saved.rounds() >= saved.rules().nextLookAfter(0);
  }

  boolean reachedCloseCallRound() {
    return saved.rounds() >= saved.rules().roundsToPass();
  }

  /**
   * Which case is next, once all have reached their first look. Likely regressions come first. A
   * suite then finishes one case after another, the cheapest first: time that is spread over
   * hundreds of cases would decide none of them.
   */
  static final Comparator<ScheduledCase> BY_NEED =
      Comparator.<ScheduledCase, Boolean>comparing(scheduled -> !scheduled.hasLikelyRegression)
          .thenComparingDouble(ScheduledCase::secondsToCloseCalls)
          .thenComparingDouble(ScheduledCase::weightedSeconds);

  private double secondsToCloseCalls() {
    return saved.raceCase().holdsBenchmarks()
            && reachedFirstLook()
            && !reachedCloseCallRound()
            && !stoppingRule.isDecided()
        ? (saved.rules().roundsToPass() - saved.rounds()) * secondsPerRound(stoppingRule.next())
        : Double.POSITIVE_INFINITY;
  }

  /** A decided case goes on only to sharpen its ratios, which matters less than a verdict. */
  private double weightedSeconds() {
    return stoppingRule.isDecided() ? 3 * seconds : seconds;
  }

  /** About how long a round of these would take. */
  double secondsPerRound(List<Subject> subjects) {
    return subjects.stream().mapToDouble(saved::secondsPerFork).sum();
  }
}
