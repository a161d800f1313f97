package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.question.Question;
import dev.bakeoff.core.internal.question.StoppingRule;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.SequentialTest;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The time that a race may take, and whether a case may have another round. The default is set once
 * every case has shown what a round of it costs, and is then kept as the user's own would be.
 */
final class Budget {
  /** Beyond its planned rounds, the default has this share of their time for close calls. */
  private static final double SPARE_SHARE = 0.5;

  /** At least this much, in which two strategies get some twenty rounds more. */
  private static final double MIN_SPARE_SECONDS = 30;

  private final DoubleSupplier clock;
  private final double start;
  private final boolean isDefault;
  private double limit;

  /**
   * @param given null for the default
   * @param spent by a run that this one goes on with
   */
  Budget(@Nullable Double given, double spent, DoubleSupplier clock) {
    this.clock = clock;
    this.start = clock.getAsDouble() - spent;
    this.isDefault = given == null;
    this.limit = requireNonNullElse(given, Double.POSITIVE_INFINITY);
  }

  double elapsed() {
    return clock.getAsDouble() - start;
  }

  /** Sets the default, now that each of these cases has had a round. */
  void fix(List<ScheduledCase> cases) {
    if (isDefault) {
      double planned = elapsed() + leastSecondsLeft(cases);
      limit = planned + Math.max(MIN_SPARE_SECONDS, SPARE_SHARE * planned);
    }
  }

  /** The time of the rounds that are run whatever the limit. */
  double leastSecondsLeft(List<ScheduledCase> cases) {
    return secondsFor(cases, this::guaranteedRounds);
  }

  /** The time to the limit, or more if rounds must be run beyond it. */
  double mostSecondsLeft(List<ScheduledCase> cases) {
    double unlimited =
        secondsFor(
            cases,
            scheduled ->
                // Before the ninth round, many a change looks too slow by chance.
                isDefault && scheduled.hasLikelyRegression && scheduled.reachedCloseCallRound()
                    ? Math.min(StoppingRule.SUSPECT_ROUNDS, scheduled.likelyRounds())
                    : guaranteedRounds(scheduled));
    return Math.max(limit - elapsed(), unlimited);
  }

  /** The time that the cases are expected to need, as far as they are given it. */
  double likelySecondsLeft(List<ScheduledCase> cases) {
    return Math.min(mostSecondsLeft(cases), secondsFor(cases, ScheduledCase::likelyRounds));
  }

  /** A case that has not run yet is taken to cost what the others do. */
  private static double secondsFor(List<ScheduledCase> cases, ToIntFunction<ScheduledCase> rounds) {
    double usualFork =
        cases.stream()
            .flatMap(scheduled -> scheduled.saved.samples().stream())
            .map(Sample::seconds)
            .filter(Objects::nonNull)
            .mapToDouble(seconds -> seconds)
            .average()
            .orElse(1);
    double seconds = 0;
    for (ScheduledCase scheduled : cases) {
      List<Subject> next = scheduled.next;
      int done = scheduled.saved.rounds();
      seconds +=
          Math.max(0, rounds.applyAsInt(scheduled) - done)
              * (done == 0 ? usualFork * next.size() : scheduled.secondsPerRound());
    }
    return seconds;
  }

  private int guaranteedRounds(ScheduledCase scheduled) {
    Question question = scheduled.stoppingRule.question();
    return isDefault
        ? question.plannedRounds()
        : question.mayExceedBudget() ? SequentialTest.FIRST_VERDICT_ROUNDS : 1;
  }

  /**
   * Whether this case wants another round, and may have it.
   *
   * @param reservedSeconds see {@link #leastSecondsLeft}
   */
  boolean admits(ScheduledCase scheduled, double reservedSeconds) {
    return !scheduled.next.isEmpty()
        && (scheduled.saved.rounds() < guaranteedRounds(scheduled)
            || elapsed() + reservedSeconds + scheduled.secondsPerRound() <= limit
            || scheduled.stoppingRule.mustGoOn()
            || (isDefault && scheduled.hasLikelyRegression));
  }

  /** Whether a new size, which would cost what this one does, can be brought to a verdict. */
  boolean admitsSizeLike(ScheduledCase scheduled, List<ScheduledCase> cases) {
    double round =
        scheduled.admissible.withoutFailure().stream()
            .mapToDouble(scheduled.saved::secondsPerFork)
            .sum();
    // Its cross-check takes about as long as a round.
    return elapsed() + leastSecondsLeft(cases) + (SequentialTest.FIRST_VERDICT_ROUNDS + 1) * round
        <= limit;
  }

  /** For how long this case may go on past the limit, while it looks slower. */
  double mostSecondsToPursue(ScheduledCase scheduled) {
    int rounds = isDefault ? StoppingRule.SUSPECT_ROUNDS : SequentialTest.CLOSE_CALL_ROUNDS;
    return (rounds - scheduled.saved.rounds()) * scheduled.secondsPerRound();
  }

  /** Whether a round of this case would end past the limit. */
  boolean isSpentBy(ScheduledCase scheduled) {
    return elapsed() + scheduled.secondsPerRound() > limit;
  }

  /** Whether the race went well past what the user set. */
  boolean isOverrun() {
    return !isDefault && elapsed() > 1.2 * limit + 1;
  }
}
