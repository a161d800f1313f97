package dev.bakeoff.core.internal.cost;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Recognises counts whose slope on log axes is steep and grows with the size, as no power's does.
 */
final class ExponentialFit {
  private static final double MIN_SLOPE = 4.5;

  /** An exponential's slope doubles with the size, and a power's stays. */
  private static final double MIN_STEEPENING = 1.4;

  /** A base that is within this share of a whole number is taken for it. */
  private static final double NEAR = 0.02;

  private ExponentialFit() {}

  static Optional<Order> of(List<StepCount> counts) {
    if (counts.size() < OrderFit.MIN_SIZES) {
      return Optional.empty();
    }
    List<StepCount> at =
        DoubleStream.of(0.375, 0.5, 0.75, 1)
            .mapToObj(share -> nearest(counts, share))
            .distinct()
            .toList();
    if (at.size() < 4
        || slope(at.get(2), at.get(3))
            < Math.max(MIN_SLOPE, MIN_STEEPENING * slope(at.get(0), at.get(1)))) {
      return Optional.empty();
    }
    double base = base(at.get(2), at.get(3), 0);
    if (base > 4 && base > 1.2 * base(at.get(1), at.get(2), 0)) {
      return Optional.of(Order.FACTORIAL);
    }
    // A factor of n or n^2 raises the base that is seen by up to a quarter.
    double whole = Math.max(2, Math.rint(base - 0.2));
    return IntStream.rangeClosed(0, 2)
        .filter(power -> Math.abs(base(at.get(2), at.get(3), power) / whole - 1) < NEAR)
        .mapToObj(power -> new Order(whole, power, 0, 0))
        .findFirst()
        .or(() -> Optional.of(new Order(Math.rint(100 * base) / 100, 0, 0, 0)));
  }

  private static StepCount nearest(List<StepCount> counts, double shareOfLargest) {
    double size = shareOfLargest * (double) counts.get(counts.size() - 1).size();
    return Collections.min(
        counts, Comparator.comparingDouble(count -> Math.abs((double) count.size() - size)));
  }

  private static double slope(StepCount from, StepCount to) {
    return Math.log(to.steps() / from.steps())
        / Math.log((double) to.size() / (double) from.size());
  }

  /** The factor for each unit of size that is left beside this power of it. */
  private static double base(StepCount from, StepCount to, int power) {
    return Math.pow(
        to.steps() / from.steps() / Math.pow((double) to.size() / (double) from.size(), power),
        1.0 / (double) (to.size() - from.size()));
  }
}
