package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.question.Question;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The time that a race may take, and whether a case may have another round. A budget that the user
 * set is kept as far as it can be. The default one stretches to what a case needs.
 */
final class Budget {

  /** About what a fork takes, with its start and its warm-up. */
  private static final double SECONDS_PER_FORK = 1.3;

  /** Enough for two strategies to reach {@link VerdictRules#closeCallRounds}. */
  private static final double MIN_SECONDS = 25;

  /** The default grows by this much at most, for sizes that are added near a crossover. */
  private static final double CROSSOVER_SECONDS = 18;

  /**
   * Of the default, this share may be spent on narrowing the ranges of ratios that have their
   * verdict.
   */
  private static final double SHARPENING_SHARE = 0.55;

  /** Forks that are slow to warm may stretch it this far, to reach the round for close calls. */
  private static final double MAX_STRETCH = 3;

  private final DoubleSupplier clock;
  private final double start;
  private final boolean isDefault;
  private final double planned;
  private final double singleCaseFactor;
  private final double leastSeconds;
  private double extra;

  /**
   * @param given null for the default
   */
  Budget(@Nullable Double given, List<CaseEvidence> cases, DoubleSupplier clock) {
    this.isDefault = given == null;
    double wanted = 0;
    long forks = 0;
    for (CaseEvidence evidence : cases) {
      Question.BudgetPolicy policy = policy(evidence);
      wanted += evidence.withoutFailure().size() * policy.secondsPerSubject();
      forks +=
          (long) evidence.withoutFailure().size()
              * (policy.mayExceedBudget() || isDefault ? evidence.rules().nextLookAfter(0) : 1);
    }
    this.leastSeconds = SECONDS_PER_FORK * (double) forks;
    this.singleCaseFactor =
        isDefault && cases.size() == 1 ? policy(cases.get(0)).singleCaseFactor() : 1;
    this.clock = clock;
    this.start = clock.getAsDouble();

    this.planned = requireNonNullElse(given, Math.max(MIN_SECONDS, wanted));
  }

  private static Question.BudgetPolicy policy(CaseEvidence evidence) {
    return Question.of(evidence.raceCase()).budgetPolicy();
  }

  double expectedSeconds() {
    return Math.max(leastSeconds, planned);
  }

  /** The time that is still needed, once each of these cases has shown what a round costs. */
  double expectedSeconds(List<ScheduledCase> slots) {
    double needed = 0;
    for (ScheduledCase scheduled : slots) {
      VerdictRules rules = scheduled.saved.rules();
      boolean insists = policy(scheduled.saved).mayExceedBudget();
      int rounds =
          insists && isDefault
              ? rules.roundsToPass()
              : insists || isDefault ? rules.nextLookAfter(0) : 0;
      needed +=
          Math.max(0, rounds - scheduled.saved.rounds())
              * scheduled.secondsPerRound(scheduled.stoppingRule.next());
    }
    return Math.max(needed, planned - elapsed());
  }

  /** The limit for a case that still lacks a verdict. */
  double seconds() {
    return singleCaseFactor * planned + extra;
  }

  double elapsed() {
    return clock.getAsDouble() - start;
  }

  /** Who runs in the next round of this case; nobody if it is finished, or there is no time. */
  List<Subject> subjectsForNextRound(ScheduledCase scheduled) {
    List<Subject> all = scheduled.stoppingRule.next();
    if (all.isEmpty()
        || scheduled.saved.rounds() == 0
        || (isDefault && !scheduled.reachedFirstLook())) {
      return all;
    }
    double sharpening = SHARPENING_SHARE * (planned + extra);
    boolean late = isDefault && elapsed() > sharpening;
    List<Subject> needed = late ? scheduled.stoppingRule.nextWithoutVerdict() : all;
    List<Subject> subjects = needed.isEmpty() ? all : needed;
    double limit = seconds();
    if (isDefault
        && policy(scheduled.saved).mayExceedBudget()
        && !scheduled.stoppingRule.isDecided()
        && (!scheduled.reachedCloseCallRound() || scheduled.hasLikelyRegression)) {
      return subjects;
    } else if (isDefault && !scheduled.reachedCloseCallRound()) {
      limit = scheduled.stoppingRule.isDecided() ? sharpening : MAX_STRETCH * planned;
    }
    return elapsed() + scheduled.secondsPerRound(subjects) <= limit
            || scheduled.stoppingRule.mustGoOn()
        ? subjects
        : List.of();
  }

  /** Whether a new size, which would cost what this one does, can be brought to its first look. */
  boolean admitsSizeLike(ScheduledCase scheduled) {
    if (isDefault && extra == 0) {
      extra = Math.max(0, elapsed() - planned) + CROSSOVER_SECONDS;
    }
    return elapsed()
            + scheduled.saved.rules().nextLookAfter(0)
                * scheduled.secondsPerRound(scheduled.admissible.withoutFailure())
        <= seconds();
  }

  /** Whether the race went well past what the user set. */
  boolean isOverrun() {
    return !isDefault && elapsed() > 1.2 * planned + 1;
  }
}
