package dev.bakeoff.core.internal.question;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Arranges the subjects of a round into the groups that are alive together, in order of launch. */
public final class RoundOrder {
  private RoundOrder() {}

  /** The groups of the next round, where so many forks may be alive at once. */
  public static List<List<Subject>> groups(
      CaseEvidence evidence, List<Subject> subjects, int capacity, long seed) {
    List<Subject> order = shuffled(subjects, evidence.rounds(), seed);
    return capacity < 2
        ? order.stream().map(List::of).toList()
        : Question.of(evidence.raceCase()).groups(evidence, order, capacity, seed);
  }

  /**
   * Each shuffled order is followed by its reverse. Over the two rounds every subject has the same
   * average place, so that no effect of the place favours anybody.
   */
  static <T> List<T> shuffled(List<T> subjects, int round, long seed) {
    List<T> order = new ArrayList<>(subjects);
    Collections.shuffle(order, new Random(new SplittableRandom(seed + round / 2).nextLong()));
    if (round % 2 == 1) {
      Collections.reverse(order);
    }
    return order;
  }
}
