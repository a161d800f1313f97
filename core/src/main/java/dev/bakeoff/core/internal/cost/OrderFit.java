package dev.bakeoff.core.internal.cost;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The order of growth that counts at doubling sizes show. Lower terms fade as the size doubles and
 * a missing factor does not, so an order is too low if the counts, divided by it, keep rising.
 */
public final class OrderFit {
  /** With fewer, a trend cannot be told from its start. */
  static final int MIN_SIZES = 5;

  /** A count is taken to be off by up to so many standard errors. */
  static final double ERRORS = 3;

  /** The least rise that counts, as a share of what one more logarithm would give. */
  static final double MIN_RISE = 0.2;

  /** A rise has faded if its late steps are below this share of its mean step. */
  private static final double FADED = 0.6;

  /**
   * A logarithm rises evenly. Its square rises a quarter faster late than early, and log log as
   * much slower.
   */
  private static final double BEND = 1.12;

  /** Counts whose slope is further than this from an order's lie between two orders. */
  private static final double MAX_SLOPE_GAP = 0.15;

  /** Taking a term away leaves the errors as they were, so what is left may be too rough to use. */
  private static final double MAX_ERROR_OF_A_REST = 0.05;

  /** Counts with larger errors cannot show a logarithm between a few neighbouring sizes. */
  private static final double MAX_ERROR = 0.035;

  private static final List<Order> ORDERS =
      List.of(
          Order.CONSTANT,
          Order.of(0, 1),
          Order.of(0, 2),
          Order.of(0.5, 0),
          Order.of(1, 0),
          Order.of(1, 1),
          Order.of(1, 2),
          Order.of(1.5, 0),
          Order.of(2, 0),
          Order.of(2, 1),
          Order.of(3, 0),
          Order.of(4, 0));

  private record Point(double size, double steps, double error) {}

  private final List<StepCount> counts;

  /** The last sizes that are powers of two, an odd number of them; empty if they settle nothing. */
  private final List<Point> tail;

  private final @Nullable Order exponential;

  /** Null unless the counts are too rough for the tail. */
  private final @Nullable RoughFit rough;

  /** The counts ascend in size. */
  public OrderFit(List<StepCount> counts) {
    this.counts = counts;
    List<StepCount> doubling = StepCount.atPowersOfTwo(counts);
    List<Point> all = points(doubling);
    boolean settled = all.size() >= MIN_SIZES && !isLevellingOff(last(all, 4));
    List<Point> net = settled ? tail(all) : List.of();
    double scatter = settled ? scatter(net) : 0;
    this.tail =
        net.stream()
            .map(p -> new Point(p.size, p.steps, Math.max(p.error, scatter * p.steps)))
            .toList();
    this.rough =
        settled
                && Math.max(
                        scatter,
                        last(all, 3).stream().mapToDouble(OrderFit::share).max().orElseThrow())
                    > MAX_ERROR
            ? new RoughFit(doubling)
            : null;
    this.exponential = ExponentialFit.of(counts).orElse(null);
  }

  /**
   * Whether the slope is still falling fast, as just past the size at which an inner loop stops
   * growing.
   */
  private static boolean isLevellingOff(List<Point> four) {
    double[] slopes =
        IntStream.range(0, 3).mapToDouble(i -> slope(four.subList(i, i + 2))).toArray();
    double noise = 2 * ERRORS * four.stream().mapToDouble(OrderFit::share).max().orElseThrow();
    return Math.min(slopes[0] - slopes[1], slopes[1] - slopes[2]) > 0.1 + noise
        && slopes[2] < 0.75 * slopes[0]
        && slopes[0] - slopes[2] > 0.5;
  }

  /**
   * How far the counts lie off any smooth curve, as a share of them. An array that grows by half
   * gives the same sawtooth on every input, so it is in no standard error.
   */
  private static double scatter(List<Point> points) {
    double[] logs = points.stream().mapToDouble(point -> Math.log(point.steps)).toArray();
    // A third difference has twenty times the variance of its terms, and nothing of a parabola.
    return Math.sqrt(
        IntStream.range(3, logs.length)
                .mapToDouble(
                    i -> Math.pow(logs[i] - 3 * logs[i - 1] + 3 * logs[i - 2] - logs[i - 3], 2))
                .average()
                .orElseThrow()
            / 20);
  }

  private static List<Point> tail(List<Point> all) {
    int length = all.size() > 10 ? 7 : MIN_SIZES;
    // A large lower term, such as filling a table, would hide the highest until the size is huge.
    List<Point> lessFixed =
        all.stream()
            .skip(1)
            .map(p -> new Point(p.size, p.steps - all.get(0).steps, p.error))
            .toList();
    List<Point> tail = growingTail(lessFixed, length, 0).orElse(last(all, length));
    double lower = Math.floor(slope(tail.subList(0, 3)) + 0.1);
    return lower < 1 ? tail : growingTail(without(lower, all), length, lower).orElse(tail);
  }

  /**
   * The end of what is left of the counts, if that is more than noise and grows by a higher power
   * than this.
   */
  private static Optional<List<Point>> growingTail(List<Point> rest, int length, double power) {
    return Stream.of(length, MIN_SIZES)
        .filter(count -> count <= rest.size())
        .map(count -> last(rest, count))
        .filter(
            end ->
                end.stream().allMatch(point -> point.error < MAX_ERROR_OF_A_REST * point.steps)
                    && slope(end) > power + 0.35)
        .findFirst();
  }

  /**
   * Differences of neighbouring counts, in which a term of this power cancels and a higher one
   * stays.
   */
  private static List<Point> without(double power, List<Point> doubling) {
    return IntStream.range(1, doubling.size())
        .mapToObj(
            i -> {
              Point less = times(doubling.get(i - 1), Math.pow(2, power));
              Point point = doubling.get(i);
              return new Point(
                  point.size, point.steps - less.steps, Math.hypot(point.error, less.error));
            })
        .toList();
  }

  private static List<Point> last(List<Point> points, int count) {
    return points.subList(points.size() - count, points.size());
  }

  private static List<Point> points(List<StepCount> counts) {
    return counts.stream()
        .map(
            count -> new Point((double) count.size(), count.steps(), count.steps() * count.error()))
        .toList();
  }

  /**
   * The order, or nothing if the counts do not settle it. Between two orders it is a bare power.
   */
  public Optional<Order> order() {
    if (exponential != null || tail.isEmpty()) {
      return Optional.ofNullable(exponential);
    } else if (rough != null) {
      return Optional.of(rough.order());
    }
    double slope = slope(tail);
    Order order = ORDERS.stream().filter(bound -> !outgrows(bound)).findFirst().orElse(null);
    double logSlope = 1 / Math.log(tail.get(tail.size() - 2).size);
    if (order == null
        || order.power() + order.logs() * logSlope - slope > MAX_SLOPE_GAP + slopeError()) {
      return Optional.of(Order.of(Math.rint(10 * slope) / 10, 0));
    }
    boolean slowsDown = order.logs() == 1 && bend(scaled(order.power(), 0, 1), 1 / BEND) < 0;
    return Optional.of(slowsDown ? new Order(1, order.power(), 0, 1) : order);
  }

  /**
   * As "n log n". It is "about" so where it lies between two orders, or the inputs vary too much to
   * show a logarithm.
   */
  public String name() {
    return order()
        .map(
            order ->
                exponential == null
                        && ((order.logLogs() == 0 && !ORDERS.contains(order))
                            || (rough != null && !rough.isSure()))
                    ? "about " + order
                    : order.toString())
        .orElse("unclear");
  }

  /** The slope of log steps against log size, at the largest sizes; 0 without two sizes. */
  public double exponent() {
    if (rough != null && exponential == null) {
      return rough.exponent();
    }
    return tail.isEmpty() || exponential != null
        ? counts.size() < 2 ? 0 : slope(last(points(counts), 2))
        : slope(tail);
  }

  /** Whether the counts grow no faster than this; nothing if they do not settle an order. */
  public Optional<Boolean> isWithin(Order bound) {
    if (exponential != null) {
      // A base is known only roughly, unless it is whole.
      boolean near = exponential.base() % 1 != 0 && exponential.base() <= 1.03 * bound.base();
      return Optional.of(near || !exponential.isAbove(bound));
    }
    return order()
        .map(
            order ->
                bound.isExponential()
                    || !order.isAbove(bound)
                    || !(rough == null ? outgrows(bound) : rough.outgrows(bound)));
  }

  private boolean outgrows(Order bound) {
    List<Point> ratios =
        scaled(bound.power(), bound.logs(), 1).stream()
            .map(p -> times(p, Math.pow(Math.log(Math.log(p.size) + 1), -bound.logLogs())))
            .toList();
    // n (log n - 5) also keeps rising against n log n, but in a straight line against n.
    return keepsRising(ratios)
        && (bound.logs() == 0 || bend(scaled(bound.power(), 0, bound.logs()), BEND) > 0);
  }

  private boolean keepsRising(List<Point> y) {
    Point first = y.get(0);
    Point last = y.get(y.size() - 1);
    double rise = Math.log(last.steps / first.steps);
    // A median, so that one jump, as where an algorithm changes at a threshold, is no trend.
    double[] late =
        IntStream.range(y.size() / 2 + 1, y.size())
            .mapToDouble(i -> Math.log(y.get(i).steps / y.get(i - 1).steps))
            .sorted()
            .toArray();
    return rise - ERRORS * Math.hypot(share(first), share(last)) > MIN_RISE * riseOfALogarithm()
        && late[(late.length - 1) / 2] + share(last) >= FADED * rise / (y.size() - 1);
  }

  /**
   * The sign of the late rise less so many times the early one; 0 if the errors could explain it.
   */
  private static double bend(List<Point> y, double times) {
    Point first = y.get(0);
    Point middle = y.get(y.size() / 2);
    Point last = y.get(y.size() - 1);
    double excess = last.steps - middle.steps - times * (middle.steps - first.steps);
    double error =
        Math.hypot(Math.hypot(last.error, times * first.error), (1 + times) * middle.error);
    return Math.abs(excess) > ERRORS * error ? Math.signum(excess) : 0;
  }

  /** The tail, divided by n^power (log n)^logs, and then taken to this root. */
  private List<Point> scaled(double power, int logs, int root) {
    return tail.stream()
        .map(p -> times(p, Math.pow(p.size, -power) * Math.pow(Math.log(p.size), -logs)))
        .map(p -> times(p, Math.pow(p.steps, 1.0 / root - 1)))
        .toList();
  }

  private static Point times(Point point, double factor) {
    return new Point(point.size, point.steps * factor, point.error * factor);
  }

  private static double share(Point point) {
    return point.error / point.steps;
  }

  private double riseOfALogarithm() {
    return Math.log(Math.log(tail.get(tail.size() - 1).size) / Math.log(tail.get(0).size));
  }

  /** Over the later half. */
  private static double slope(List<Point> points) {
    Point from = points.get((points.size() - 1) / 2);
    Point to = points.get(points.size() - 1);
    return Math.log(to.steps / from.steps) / Math.log(to.size / from.size);
  }

  private double slopeError() {
    Point from = tail.get(tail.size() / 2);
    Point to = tail.get(tail.size() - 1);
    return ERRORS * Math.hypot(share(from), share(to)) / Math.log(to.size / from.size);
  }
}
