package dev.bakeoff.core.internal.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.jspecify.annotations.Nullable;

/**
 * Names the order of a curve when one order fits it and no other comes near. Failing that, it names
 * the power alone, which leaves open a log factor or the bend of a cache.
 */
public record GrowthFit(String order, double exponent) {
  /** A time at a size, with the standard error of its logarithm. */
  record Point(double size, double nanos, double error) {}

  private enum Order {
    CONSTANT("1", 0, false),
    LOG("log n", 0, true),
    LINEAR("n", 1, false),
    LINEARITHMIC("n log n", 1, true),
    QUADRATIC("n^2", 2, false),
    CUBIC("n^3", 3, false);

    final String label;
    final int power;
    final boolean logFactor;

    Order(String label, int power, boolean logFactor) {
      this.label = label;
      this.power = power;
      this.logFactor = logFactor;
    }

    /** Constant along the curve, if this is its order. */
    double residual(Point p) {
      return Math.log(p.nanos())
          - power * Math.log(p.size())
          - (logFactor ? Math.log(Math.log1p(p.size())) : 0);
    }

    double misfit(List<Point> points) {
      var range = points.stream().mapToDouble(this::residual).summaryStatistics();
      return range.getMax() - range.getMin();
    }
  }

  /** Whether this names one order, and not only a power or a range. */
  public static boolean isExact(String order) {
    return Stream.of(Order.values()).anyMatch(known -> known.label.equals(order));
  }

  private static final int MIN_SIZES = 4;
  private static final int MAX_DROPPED = 4;
  private static final int MIN_ROUGH_SIZES = 3;
  private static final double MIN_ROUGH_SPAN = 30;
  private static final List<String> POWERS = List.of("constant", "linear", "quadratic", "cubic");

  /** The points ascend in size. */
  static GrowthFit of(List<Point> points, @Nullable String claimed) {
    for (int from = 0; from <= MAX_DROPPED && from + MIN_SIZES <= points.size(); from++) {
      List<Point> tail = points.subList(from, points.size());
      Order order = clearOrder(tail);
      // Small sizes may be dropped, since a fixed cost hides a steep order there. A flat order must
      // fit all sizes.
      if (order != null && (from == 0 || order.power > 0) && !cachesMayExplain(order, claimed)) {
        return new GrowthFit(order.label, slope(tail));
      }
    }
    for (int from = 0; from <= MAX_DROPPED && from + MIN_ROUGH_SIZES <= points.size(); from++) {
      List<Point> tail = points.subList(from, points.size());
      int power = (int) Math.round(slope(tail));
      if (power >= (from == 0 ? 0 : 1)
          && power < POWERS.size()
          && staysNear(tail, power, 0.3, 0.5)) {
        return new GrowthFit("about " + POWERS.get(power), slope(tail));
      }
    }
    return new GrowthFit(between(points), slope(points));
  }

  /** The two powers that every stretch of the curve lies between, if there are such. */
  private static String between(List<Point> points) {
    int below = (int) Math.floor(slope(points));
    if (points.size() < MIN_ROUGH_SIZES
        || below < 0
        || below + 1 >= POWERS.size()
        || !staysNear(points, below + 0.5, 0.5, 0.65)) {
      return "unclear";
    }
    return POWERS.get(below) + " to " + POWERS.get(below + 1);
  }

  /**
   * Whether, over a wide range of sizes, the slope lies within {@code inAll} of the power, noise
   * included, and within {@code inHalves} in each half.
   */
  private static boolean staysNear(
      List<Point> points, double power, double inAll, double inHalves) {
    Point first = points.get(0);
    Point middle = points.get(points.size() / 2);
    Point last = points.get(points.size() - 1);
    double span = Math.log(last.size() / first.size());
    double doubt = 2 * Math.hypot(first.error(), last.error()) / span;
    return span >= Math.log(MIN_ROUGH_SPAN)
        && Math.abs(slope(points) - power) + doubt <= inAll
        && Math.abs(slope(List.of(first, middle)) - power) < inHalves
        && Math.abs(slope(List.of(middle, last)) - power) < inHalves;
  }

  private static @Nullable Order clearOrder(List<Point> points) {
    List<Order> orders = new ArrayList<>(List.of(Order.values()));
    orders.sort(Comparator.comparingDouble(order -> order.misfit(points)));
    Order best = orders.get(0);
    double misfit = best.misfit(points);
    double rival = orders.get(1).misfit(points);
    double noise =
        Math.sqrt(points.stream().mapToDouble(p -> p.error() * p.error()).average().orElse(0));
    // Neighbouring orders lie further apart from n^2 up, so a rougher fit still tells them apart.
    double tolerance = Math.log(best.power >= 2 ? 3 : best.logFactor ? 1.35 : 1.6);
    boolean clear =
        misfit <= tolerance && rival >= 2 * misfit && rival - misfit >= Math.max(0.3, 6 * noise);
    return clear && (!best.logFactor || climbsLikeALogarithm(points, best)) ? best : null;
  }

  /**
   * Caches also add a slowly rising factor, but in steps and mostly at large sizes. A logarithm
   * climbs early, so it is believed only over a wide range, with its climb in both halves.
   */
  private static boolean climbsLikeALogarithm(List<Point> points, Order order) {
    Point first = points.get(0);
    Point middle = points.get((points.size() - 1) / 2);
    Point last = points.get(points.size() - 1);
    double span = Math.log1p(last.size()) / Math.log1p(first.size());
    return span >= (order == Order.LOG ? 3 : 2.4)
        && climbs(first, middle, order)
        && climbs(middle, last, order);
  }

  private static boolean climbs(Point from, Point to, Order order) {
    double expected = Math.log(Math.log1p(to.size()) / Math.log1p(from.size()));
    return Math.abs(order.residual(to) - order.residual(from)) <= expected / 2;
  }

  /** One log factor above the claim is too little to contradict it. */
  private static boolean cachesMayExplain(Order order, @Nullable String claimed) {
    return claimed != null
        && order.logFactor
        && claimed.replace(" ", "").startsWith(order == Order.LOG ? "O(1)" : "O(n)");
  }

  private static double slope(List<Point> points) {
    var line = new SimpleRegression();
    points.forEach(p -> line.addData(Math.log(p.size()), Math.log(p.nanos())));
    return line.getSlope();
  }
}
