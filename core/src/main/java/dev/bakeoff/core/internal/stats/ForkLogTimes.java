package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.Sample;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One subject's forks, as the logarithms of their times. */
public record ForkLogTimes(List<Double> logs, double estimate) {
  static ForkLogTimes of(List<Sample> forks, ToDoubleFunction<Sample> logTime) {
    List<Double> logs = forks.stream().map(logTime::applyAsDouble).toList();
    return new ForkLogTimes(
        logs, logs.stream().mapToDouble(log -> log).average().orElse(Double.NaN));
  }

  public double[] values() {
    return logs.stream().mapToDouble(log -> log).toArray();
  }
}
