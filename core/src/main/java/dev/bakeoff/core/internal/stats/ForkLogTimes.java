package dev.bakeoff.core.internal.stats;

import java.util.List;

/** One subject's forks, as the logarithms of their times. */
public record ForkLogTimes(List<Double> logs, double estimate) {
  public double[] values() {
    return logs.stream().mapToDouble(log -> log).toArray();
  }
}
