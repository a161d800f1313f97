package dev.bakeoff.core.internal.analysis;

import java.util.Arrays;
import java.util.List;

/** One subject's forks, as the logarithms of their times. */
record Times(List<Integer> rounds, List<Double> logs, double estimate) {

  /** log(this / other) in each round that both ran. */
  double[] over(Times other) {
    double[] ratios = new double[logs.size()];
    int count = 0;
    int j = 0;
    for (int i = 0; i < ratios.length; i++) {
      int round = rounds.get(i);
      while (j < other.rounds.size() && other.rounds.get(j) < round) {
        j++;
      }
      if (j < other.rounds.size() && other.rounds.get(j) == round) {
        ratios[count++] = logs.get(i) - other.logs.get(j);
      }
    }
    return Arrays.copyOf(ratios, count);
  }

  double[] values() {
    return logs.stream().mapToDouble(log -> log).toArray();
  }
}
