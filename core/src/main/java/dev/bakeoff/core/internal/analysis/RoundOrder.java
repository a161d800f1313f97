package dev.bakeoff.core.internal.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The order in which subjects run within a round. */
public final class RoundOrder {
  private RoundOrder() {}

  /**
   * Each shuffled order is followed by its reverse. Over the two rounds every subject has the same
   * average place, so a machine that is steadily slowing down favours nobody.
   */
  public static <T> List<T> of(List<T> subjects, int round, long seed) {
    List<T> order = new ArrayList<>(subjects);
    Collections.shuffle(order, new Random(new SplittableRandom(seed + round / 2).nextLong()));
    if (round % 2 == 1) {
      Collections.reverse(order);
    }
    return order;
  }
}
