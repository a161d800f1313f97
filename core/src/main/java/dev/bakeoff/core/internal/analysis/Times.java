package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.Arrays;
import java.util.List;

/** One subject's forks, as the logarithms of their times. */
final class Times {
  private final int[] rounds;
  private final double[] logs;
  private final double estimate;

  Times(Subject subject, List<Sample> forks) {
    rounds = forks.stream().mapToInt(Sample::round).toArray();
    logs = forks.stream().mapToDouble(fork -> Math.log(fork.timed().nanos())).toArray();
    estimate = subject.score() != null ? Math.log(subject.score()) : Stats.mean(logs);
  }

  double[] logs() {
    return logs;
  }

  /** The logarithm of its time, taken on its own. */
  double estimate() {
    return estimate;
  }

  /** log(this / other) in each round that both ran. */
  double[] over(Times other) {
    double[] ratios = new double[logs.length];
    int count = 0;
    int j = 0;
    for (int i = 0; i < logs.length; i++) {
      while (j < other.rounds.length && other.rounds[j] < rounds[i]) {
        j++;
      }
      if (j < other.rounds.length && other.rounds[j] == rounds[i]) {
        ratios[count++] = logs[i] - other.logs[j];
      }
    }
    return Arrays.copyOf(ratios, count);
  }
}
