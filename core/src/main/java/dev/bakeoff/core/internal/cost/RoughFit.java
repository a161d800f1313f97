package dev.bakeoff.core.internal.cost;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The order of counts that scatter, as early exits and growing arrays make them. Neighbouring sizes
 * then say little, so it is a regression over many.
 */
final class RoughFit {
  private static final int MAX_SIZES = 11;
  private static final long MIN_SIZE = 16;

  /** A straight line's slope, with its standard error by the scatter. */
  private record Slope(double value, double error) {
    static Slope of(
        List<StepCount> counts, DoubleUnaryOperator ofSize, ToDoubleFunction<StepCount> height) {
      double[] x =
          centred(
              counts.stream().mapToDouble(count -> ofSize.applyAsDouble((double) count.size())));
      double[] y = centred(counts.stream().mapToDouble(height));
      double squares = DoubleStream.of(x).map(v -> v * v).sum();
      double slope = IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum() / squares;
      double scatter =
          IntStream.range(0, x.length).mapToDouble(i -> Math.pow(y[i] - slope * x[i], 2)).sum()
              / (x.length - 2);
      return new Slope(slope, Math.sqrt(scatter / squares));
    }

    private static double[] centred(DoubleStream values) {
      double[] all = values.toArray();
      double mean = DoubleStream.of(all).average().orElseThrow();
      return DoubleStream.of(all).map(value -> value - mean).toArray();
    }

    double least() {
      return value - OrderFit.ERRORS * error;
    }
  }

  private final List<StepCount> counts;
  private final Slope power;
  private final boolean turns;

  /** There are five counts or more, at doubling sizes. */
  RoughFit(List<StepCount> doubling) {
    int length =
        (int)
            Math.max(
                OrderFit.MIN_SIZES,
                Math.min(
                    MAX_SIZES,
                    doubling.stream().filter(count -> count.size() >= MIN_SIZE).count()));
    List<StepCount> whole = doubling.subList(doubling.size() - length, doubling.size());
    List<StepCount> later = whole.subList(Math.min(length / 2, length - 4), length);
    Slope latest = power(later);
    double error =
        Math.max(latest.error, later.stream().mapToDouble(StepCount::error).max().orElseThrow());
    // Where the slope changes by more than scatter explains, only the end says how things go on.
    this.turns = Math.abs(latest.value - power(whole).value) > OrderFit.ERRORS * error;
    this.counts = turns ? later : whole;
    this.power = power(counts);
  }

  private static Slope power(List<StepCount> counts) {
    return Slope.of(counts, Math::log, count -> Math.log(count.steps()));
  }

  double exponent() {
    return power.value;
  }

  Order order() {
    double nearest = Math.max(0, Math.rint(2 * (power.value - 0.08)) / 2);
    return Order.of(nearest, outgrows(Order.of(nearest, 0)) ? 1 : 0);
  }

  /** Whether the scatter leaves no room for a logarithm more or less. */
  boolean isSure() {
    Order order = order();
    Slope logs = logsBeyond(order, counts);
    return !turns && Math.abs(logs.value) + OrderFit.ERRORS * logs.error < 0.8;
  }

  boolean outgrows(Order bound) {

    // Against a bound with a logarithm, such counts as n (log n - 5) rise as one more would.
    double allowed = bound.logs() + bound.logLogs() == 0 ? OrderFit.MIN_RISE : 1.5;
    return logsBeyond(bound, counts).least() > allowed
        && logsBeyond(bound, counts.subList(counts.size() / 2, counts.size())).value > allowed / 2;
  }

  /** The power of log n by which the counts outgrow this order. */
  private static Slope logsBeyond(Order order, List<StepCount> counts) {
    DoubleUnaryOperator logLog = size -> Math.log(Math.log(size));
    return Slope.of(
        counts,
        logLog,
        count ->
            Math.log(count.steps())
                - order.power() * Math.log((double) count.size())
                - order.logs() * logLog.applyAsDouble((double) count.size()));
  }
}
