package dev.bakeoff.core.internal.question;

import static dev.bakeoff.core.internal.stats.SequentialTest.CLOSE_CALL_ROUNDS;
import static dev.bakeoff.core.internal.stats.SequentialTest.FIRST_VERDICT_ROUNDS;
import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.SequentialTest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says which subjects of a case run in its next round: those of the contrasts that are open. */
public final class StoppingRule {
  /** A change that looks too slow is pursued for this many rounds at most. */
  public static final int SUSPECT_ROUNDS = 300;

  /** A ratio whose range reaches further than this is not fit to quote. */
  static final double SHARP_REACH = 1.1;

  /** The same for a ratio that is only there to give an idea. */
  static final double ROUGH_REACH = 1.2;

  private final CaseEvidence evidence;
  private final Question question;
  private @Nullable List<Ruling> rulings;
  private int likelyRounds;

  public StoppingRule(CaseEvidence evidence) {
    this.evidence = evidence;
    this.question = Question.of(evidence.raceCase());
  }

  public Question question() {
    return question;
  }

  /** Returns nobody when more rounds would change nothing. */
  public List<Subject> next() {
    List<Subject> able = evidence.rules().unchanged() ? List.of() : evidence.withoutFailure();
    if (evidence.rounds() < question.leastRounds(evidence)) {
      return able;
    }
    Set<Subject> wanted = new HashSet<>();
    for (Ruling ruling : rulings()) {
      if (ruling.isOpen() || question.wantsMoreOf(ruling, rulings())) {
        wanted.addAll(List.of(ruling.contrast().subject(), ruling.contrast().against()));
      }
    }
    return able.stream().filter(wanted::contains).toList();
  }

  /** About how many rounds the case will have had when nobody is left to run. */
  public int likelyRounds() {
    if (likelyRounds == 0) {
      likelyRounds = Math.max(FIRST_VERDICT_ROUNDS, evidence.rounds() + 1);
      for (Ruling ruling : rulings()) {
        if (ruling.isOpen() && ruling.ratio() != null) {
          int needed = SequentialTest.roundsToDecide(ruling, ruling.ratio());
          // An early estimate may well lie near the threshold by chance.
          boolean early = ruling.forks() < FIRST_VERDICT_ROUNDS;
          likelyRounds =
              Math.max(likelyRounds, early ? Math.min(needed, CLOSE_CALL_ROUNDS) : needed);
        }
      }
    }
    return evidence.rounds() == 0 ? question.plannedRounds() : likelyRounds;
  }

  /** Whether every contrast has its verdict, so that more rounds would only sharpen ratios. */
  public boolean isDecided() {
    return evidence.rounds() > 0 && rulings().stream().noneMatch(Ruling::isOpen);
  }

  /**
   * Whether a gate has a change that is still open and too slow by its estimate. One that could not
   * be shown so in {@link #SUSPECT_ROUNDS}, even if it were a standard error slower, is given up.
   */
  public boolean hasLikelyRegression() {
    return evidence.rounds() >= FIRST_VERDICT_ROUNDS
        && question.suspects(rulings(), 1).stream()
            .anyMatch(
                r -> {
                  double slower = Math.exp(r.spread() / Math.sqrt(r.forks()));
                  return SequentialTest.roundsToDecide(r, requireNonNull(r.ratio()) * slower)
                      <= SUSPECT_ROUNDS;
                });
  }

  /**
   * Whether a gate must go on whatever the budget. It must not pass merely because it was never
   * judged, nor while a large slowdown lacks only the forks to be shown.
   */
  public boolean mustGoOn() {
    return question.mayExceedBudget()
        && (evidence.rounds() < FIRST_VERDICT_ROUNDS
            || (evidence.rounds() < CLOSE_CALL_ROUNDS
                && !question.suspects(rulings(), SequentialTest.CLEAR_RATIO).isEmpty()));
  }

  private List<Ruling> rulings() {
    if (rulings == null) {
      rulings = question.rule(evidence);
    }
    return rulings;
  }

  static boolean isRough(Ruling ruling, double reach) {
    return ruling.ratio() != null && ruling.forks() < CLOSE_CALL_ROUNDS && ruling.reach() > reach;
  }
}
