package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.stats.Ruling.Obstacle;
import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import java.util.List;

/**
 * Judges forks that ran at different times, as imported results and two saved runs did. They are
 * looked at once, so it is Welch's t-test.
 */
public record UnpairedJudge(CaseEvidence evidence) implements Judge {
  private static final double RANKING_RISK = 0.025;
  private static final double GATE_RISK = 0.01;

  /** Where forks are too few to decide, one is taken to differ from another by at most this. */
  private static final double FORK_ALLOWANCE = 2;

  @Override
  public Ruling rule(Contrast contrast) {
    var obstacles = new Obstacles(evidence, this);
    return obstacles.ruleWithoutTimes(contrast).orElseGet(() -> ruleOnTimes(contrast, obstacles));
  }

  private Ruling ruleOnTimes(Contrast contrast, Obstacles obstacles) {
    Estimate gap = estimate(contrast.subject()).minus(estimate(contrast.against()));
    // All pairs of a ranking share its risk: no further round can correct the choice of leader.
    double count = (double) contrast.comparisons();
    double tested =
        gap.error(
            contrast.oneSided() ? GATE_RISK / count : RANKING_RISK / (count * (count + 1) / 2));
    Outcome shown = contrast.outcome(gap.log(), tested, tested);
    double allowed = errorByAllowance(contrast);
    Outcome assumed = contrast.outcome(gap.log(), allowed, allowed);
    boolean assumes = shown == Outcome.UNRESOLVED && assumed != Outcome.UNRESOLVED;
    Outcome outcome = assumes ? assumed : shown;
    double error = assumes ? allowed : gap.error();
    Obstacle obstacle = obstacles.to(contrast, outcome);
    return new Ruling(
        contrast,
        obstacle == null ? outcome : Outcome.UNRESOLVED,
        obstacle,
        Statistics.ratio(gap.log()),
        Statistics.ratio(gap.log() - error),
        Statistics.ratio(gap.log() + error),
        gap.forks(),
        Double.NaN,
        0,
        null,
        assumes ? Double.valueOf(FORK_ALLOWANCE) : null);
  }

  /**
   * The spread of the forks widened by the allowance, or that of their iterations if it is wider.
   */
  private double errorByAllowance(Contrast contrast) {
    double forks = Math.log(FORK_ALLOWANCE);
    double iterations = 0;
    for (Subject side : List.of(contrast.subject(), contrast.against())) {
      ForkLogTimes times = times(side);
      forks +=
          times.logs().stream()
              .mapToDouble(log -> Math.abs(log - times.estimate()))
              .max()
              .orElse(0);
      iterations += Math.log(side.facts() instanceof SubjectFacts.OfImport row ? row.spread() : 1);
    }
    return Math.max(forks, iterations);
  }

  private Estimate estimate(Subject subject) {
    ForkLogTimes times = times(subject);
    Estimate forks = Estimate.meanOf(times.values());
    return new Estimate(times.estimate(), forks.standardError(), forks.degrees(), forks.forks());
  }

  @Override
  public double logRatio(Subject subject, Subject against) {
    return times(subject).estimate() - times(against).estimate();
  }

  @Override
  public ForkLogTimes times(Subject subject) {
    ForkLogTimes forks =
        ForkLogTimes.of(
            evidence.forks(subject.id()), fork -> Math.log(fork.requireTiming().nanos()));
    return subject.facts() instanceof SubjectFacts.OfImport row
        ? new ForkLogTimes(forks.logs(), Math.log(row.score()))
        : forks;
  }
}
