package dev.bakeoff.benchmarks.internal.report.html;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Places values on a logarithmic scale between two coordinates. */
record LogAxis(double low, double high, double from, double to) {
  static LogAxis over(DoubleStream values, double from, double to) {
    var range = values.summaryStatistics();
    double pad = Math.max(1.15, Math.pow(range.getMax() / range.getMin(), 0.04));
    return new LogAxis(range.getMin() / pad, range.getMax() * pad, from, to);
  }

  /** A value beyond the ends is drawn at the end. */
  double at(double value) {
    double share = Math.log(value / low) / Math.log(high / low);
    return from + Math.max(0, Math.min(1, share)) * (to - from);
  }

  /** Round values, as finely spaced as leaves room for their labels. */
  List<Double> ticks() {
    List<Double> ticks = List.of();
    for (double[] steps :
        new double[][] {{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8}, {1, 2, 5}, {1, 3}, {1}}) {
      ticks =
          IntStream.rangeClosed(
                  (int) Math.floor(Math.log10(low)), (int) Math.ceil(Math.log10(high)))
              .boxed()
              .flatMap(power -> DoubleStream.of(steps).mapToObj(step -> step * Math.pow(10, power)))
              .filter(tick -> tick >= low && tick <= high)
              .toList();
      if (ticks.size() <= 5) {
        return ticks;
      }
    }
    List<Double> decades = ticks;
    int every = (decades.size() + 4) / 5;
    return IntStream.range(0, decades.size())
        .filter(i -> i % every == 0)
        .mapToObj(decades::get)
        .toList();
  }
}
