package dev.bakeoff.core.internal.analysis;

import java.util.List;

/** One subject's forks, as the logarithms of their times. */
record Times(List<Double> logs, double estimate) {
  double[] values() {
    return logs.stream().mapToDouble(log -> log).toArray();
  }
}
