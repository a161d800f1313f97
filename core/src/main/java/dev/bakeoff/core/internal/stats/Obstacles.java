package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling.Obstacle;
import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what keeps the times of a case from deciding, however many rounds there are. */
public record Obstacles(CaseEvidence evidence, Judge judge) {
  /** A timeout shows a slowdown only if the other side's calls came nowhere near the limit. */
  private static final double TIMEOUT_SAFETY_FACTOR = 2;

  /**
   * Why the outcome cannot be trusted, if it cannot. A subject that has not finished warming up
   * looks slower than it is, so it cannot be shown to lose. A cost that both share pulls the ratio
   * towards 1, so it can fake only a tie.
   */
  public @Nullable Obstacle to(Contrast contrast, Outcome shown) {
    boolean cold =
        (shown != Outcome.FASTER && !evidence.isWarm(contrast.subject()))
            || (shown != Outcome.SLOWER && !evidence.isWarm(contrast.against()));
    if (shown != Outcome.UNRESOLVED && cold) {
      return Obstacle.NOT_WARM;
    }
    Subject subject = contrast.subject();
    Subject against = contrast.against();
    // Two that leave out work in the same way are compared fairly.
    boolean flattered =
        subject.facts().untimed() != against.facts().untimed()
            && ((shown != Outcome.SLOWER && subject.facts().untimed() != null)
                || (shown != Outcome.FASTER && against.facts().untimed() != null));
    if (shown != Outcome.UNRESOLVED && flattered) {
      return Obstacle.UNTIMED;
    }
    if (shown != Outcome.UNRESOLVED
        && ((shown != Outcome.SLOWER && evidence.hasTooFewCalls(subject))
            || (shown != Outcome.FASTER && evidence.hasTooFewCalls(against)))) {
      return Obstacle.FEW_CALLS;
    } else if (shown != Outcome.WITHIN
        || !(isMostlyBaseline(subject) || isMostlyBaseline(against))) {
      return null;
    }
    return evidence.raceCase().copies()
        ? Obstacle.COPYING
        : evidence.raceCase().series().metric().isPercentile() ? Obstacle.TIMER : null;
  }

  /** Whether this subject's time is mostly the harness, or the copying of the input. */
  public boolean isMostlyBaseline(Subject subject) {
    Double baseline = evidence.baselineNanos();
    return baseline != null && 2 * baseline >= Math.exp(judge.times(subject).estimate());
  }

  /** The ruling on a contrast of which a side has no time; empty if both have one. */
  public Optional<Ruling> ruleWithoutTimes(Contrast contrast) {
    Subject subject = contrast.subject();
    Subject against = contrast.against();
    if (evidence.isMeasured(subject) && evidence.isMeasured(against)) {
      return Optional.empty();
    }
    Outcome outcome = Outcome.UNRESOLVED;
    if (timeoutShowsSlowdown(subject, against, contrast.threshold())) {
      outcome = Outcome.SLOWER;
    } else if (timeoutShowsSlowdown(against, subject, contrast.threshold())) {
      outcome = Outcome.FASTER;
    }
    boolean faulty = evidence.failure(subject) != null || evidence.failure(against) != null;
    return Optional.of(
        new Ruling(
            contrast,
            outcome,
            faulty ? Obstacle.TIMED_OUT : null,
            null,
            null,
            null,
            0,
            Double.NaN,
            0,
            null,
            null));
  }

  private boolean timeoutShowsSlowdown(Subject slow, Subject other, double threshold) {
    Sample.Failure failure = evidence.failure(slow);
    if (failure == null || failure.limitNanos() == null || !evidence.isMeasured(other)) {
      return false;
    }
    double longest =
        Math.max(Math.exp(judge.times(other).estimate()), (double) other.facts().peakNanos());
    return failure.limitNanos() > TIMEOUT_SAFETY_FACTOR * (1 + threshold) * longest;
  }
}
