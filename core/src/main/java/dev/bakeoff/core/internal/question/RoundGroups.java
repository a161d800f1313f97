package dev.bakeoff.core.internal.question;

import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Arranges the subjects of a round into the groups that are alive together, in order of launch. */
public final class RoundGroups {
  private RoundGroups() {}

  /**
   * A gate has a group for each name, with its two builds. A ranking that does not fit in one group
   * has the leader in each, so that every ratio to the leader is between forks that took turns.
   *
   * @param capacity how many forks may be alive at once
   */
  public static List<List<Subject>> groups(
      CaseEvidence evidence, List<Subject> subjects, int capacity, long seed) {
    int round = evidence.rounds();
    List<Subject> order = shuffled(subjects, round, seed);
    if (capacity < 2) {
      return order.stream().map(List::of).toList();
    } else if (evidence.raceCase().gates()) {
      return List.copyOf(
          order.stream()
              .collect(
                  Collectors.groupingBy(Subject::name, LinkedHashMap::new, Collectors.toList()))
              .values());
    } else if (order.size() <= capacity) {
      return List.of(order);
    }
    Subject best = evidence.measured().isEmpty() ? order.get(0) : new Standings(evidence).leader();
    Subject leader = order.contains(best) ? best : order.get(0);
    order.remove(leader);
    int count = (order.size() + capacity - 2) / (capacity - 1);
    List<List<Subject>> groups = new ArrayList<>();
    for (int g = 0; g < count; g++) {
      List<Subject> group =
          new ArrayList<>(order.subList(g * order.size() / count, (g + 1) * order.size() / count));
      group.add(leader);
      groups.add(shuffled(group, round, seed + g));
    }
    return groups;
  }

  /**
   * Each shuffled order is followed by its reverse. Over the two rounds every subject has the same
   * average place, so whatever goes with a place favours nobody.
   */
  public static <T> List<T> shuffled(List<T> subjects, int round, long seed) {
    List<T> order = new ArrayList<>(subjects);
    Collections.shuffle(order, new Random(new SplittableRandom(seed + round / 2).nextLong()));
    if (round % 2 == 1) {
      Collections.reverse(order);
    }
    return order;
  }
}
