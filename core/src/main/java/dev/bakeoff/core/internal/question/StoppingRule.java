package dev.bakeoff.core.internal.question;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.Judges;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.Ruling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says which subjects of a case run in its next round: those of the contrasts that are open. */
public final class StoppingRule {
  /**
   * A loser runs this many rounds unless its ratio is known to within 10%, and more if that is not
   * known to within 30%.
   */
  static final int ROUNDS_FOR_A_RATIO = 6;

  private static final int ROUNDS_FOR_A_ROUGH_RATIO = 9;

  /** A change that looks too slow is pursued for this long at most. */
  private static final int SUSPECT_ROUNDS = 45;

  /** A noisy spell in its first rounds makes the forecast too long, so it may be more. */
  private static final int SUSPECT_FORECAST = 70;

  private final CaseEvidence evidence;
  private final Question question;
  private @Nullable List<Ruling> rulings;

  public StoppingRule(CaseEvidence evidence) {
    this.evidence = evidence;
    this.question = Question.of(evidence.raceCase());
  }

  public Question question() {
    return question;
  }

  /** Returns nobody when more rounds would change nothing. */
  public List<Subject> next() {
    return next(ruling -> question.wantsMoreOf(ruling, evidence.rules()));
  }

  /** Like {@link #next}, without those that have their verdict and run only to narrow its range. */
  public List<Subject> nextWithoutVerdict() {
    return next(ruling -> false);
  }

  private List<Subject> next(Predicate<Ruling> sharpens) {
    List<Subject> able = evidence.withoutFailure();
    int rounds = evidence.rounds();
    if (rounds < question.leastRounds(evidence)) {
      return able;
    }
    List<Subject> running = able.stream().filter(s -> evidence.ranIn(s, rounds - 1)).toList();
    if (evidence.rules().nextLookAfter(rounds - 1) != rounds && running.size() > 1) {
      return running;
    }
    Set<Subject> wanted = new HashSet<>();
    for (Ruling ruling : rulings()) {
      if (ruling.isOpen() || sharpens.test(ruling)) {
        wanted.addAll(List.of(ruling.contrast().subject(), ruling.contrast().against()));
      }
    }
    return able.stream().filter(wanted::contains).toList();
  }

  /** How the forks of the next round take turns. */
  public TurnPace pace() {
    return ForkLengthChooser.next(evidence, this::rulings);
  }

  /** Whether every contrast has its verdict, so that more rounds would only sharpen ratios. */
  public boolean isDecided() {
    return evidence.rounds() > 0 && rulings().stream().noneMatch(Ruling::isOpen);
  }

  /**
   * Whether a gate has a change that is still open and too slow by its estimate. One that is far
   * from being shown so, as when its JVMs differ wildly, is given up: it would take all the time.
   */
  public boolean hasLikelyRegression() {
    VerdictRules rules = evidence.rules();
    int rounds = evidence.rounds();
    return rounds < SUSPECT_ROUNDS
        && question.suspects(rulings(), 1).stream()
            .anyMatch(
                r ->
                    rounds < rules.nextLookAfter(rules.closeCallRounds())
                        || requireNonNullElse(r.low(), 0.0) > 1
                        || Judges.of(evidence).roundsToDecide(r.contrast()) <= SUSPECT_FORECAST);
  }

  /**
   * Whether a gate must go on whatever the budget. It must not pass merely because it was never
   * judged, nor while a large slowdown lacks only the forks to be shown.
   */
  public boolean mustGoOn() {
    VerdictRules rules = evidence.rules();

    return question.budgetPolicy().mayExceedBudget()
        && (evidence.rounds() < rules.nextLookAfter(0)
            || (evidence.rounds() < rules.closeCallRounds()
                && !question.suspects(rulings(), rules.clearRatio()).isEmpty()));
  }

  private List<Ruling> rulings() {
    if (rulings == null) {
      rulings = question.rule(evidence);
    }
    return rulings;
  }

  static boolean isRough(Ruling ruling) {
    return ruling.ratio() != null
        && ((ruling.forks() < ROUNDS_FOR_A_RATIO && ruling.reach() > 1.1)
            || (ruling.forks() < ROUNDS_FOR_A_ROUGH_RATIO && ruling.reach() > 1.3));
  }
}
