package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.StoppingRule;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.Comparator;
import java.util.List;

/** A case in the race, with what the rules say of it, worked out once for each round. */
final class Slot {
  final Evidence saved;

  /** Without the subjects that were rejected. */
  final Evidence admissible;

  final StoppingRule rule;

  /** The time that its forks have taken. */
  final double seconds;

  /** Whether it has a likely regression, which comes before all else. */
  final boolean urgent;

  Slot(Evidence saved, Findings findings) {
    this.saved = saved;
    this.admissible = saved.withoutRejected(findings);
    this.rule = new StoppingRule(admissible);
    this.urgent = hasHadALook() && rule.pursues();
    this.seconds =
        saved.samples().stream().mapToDouble(s -> requireNonNullElse(s.seconds(), 0.0)).sum();
  }

  boolean hasHadALook() {
    return saved.rounds() >= saved.rules().lookAfter(0);
  }

  boolean makesCloseCalls() {
    return saved.rounds() >= saved.rules().roundsToPass();
  }

  /**
   * Who is next, once all have had a look. Likely regressions come first. Then a suite brings one
   * case after another to the round for close calls, the cheapest first, since time that is spread
   * over hundreds would bring none there.
   */
  static final Comparator<Slot> BY_NEED =
      Comparator.<Slot, Boolean>comparing(slot -> !slot.urgent)
          .thenComparingDouble(Slot::secondsToCloseCalls)
          .thenComparingDouble(Slot::weightedSeconds);

  private double secondsToCloseCalls() {
    return saved.on().ofSuite() && hasHadALook() && !makesCloseCalls() && !rule.isDecided()
        ? (saved.rules().roundsToPass() - saved.rounds()) * cost(rule.next())
        : Double.POSITIVE_INFINITY;
  }

  /** A decided case goes on only to sharpen its ratios, which matters less than a verdict. */
  private double weightedSeconds() {
    return rule.isDecided() ? 3 * seconds : seconds;
  }

  /** About how long a round of these would take. */
  double cost(List<Subject> subjects) {
    return subjects.stream().mapToDouble(saved::secondsPerFork).sum();
  }
}
