import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Keeps a monotonic queue instead of scanning each trailing window for its maximum. Precondition:
 * none.
 */
public class RollingPeak implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("rolling-peak")
        .workload("typical", (size, random) -> random.ints(size, 1, 2000).toArray())
        .sizes(100, 1000)
        .reference("plain", RollingPeak::plain)
        .strategy("fast", RollingPeak::fast)
        .build();
  }

  private static final int WINDOW = 30;

  static int[] plain(int[] latencies) {
    int[] peaks = new int[latencies.length];
    for (int i = 0; i < latencies.length; i++) {
      int peak = latencies[i];
      for (int j = Math.max(0, i - WINDOW + 1); j < i; j++) peak = Math.max(peak, latencies[j]);
      peaks[i] = peak;
    }
    return peaks;
  }

  static int[] fast(int[] latencies) {
    int[] peaks = new int[latencies.length], queue = new int[latencies.length];
    int head = 0, tail = 0;
    for (int i = 0; i < latencies.length; i++) {
      while (tail > head && latencies[queue[tail - 1]] <= latencies[i]) tail--;
      queue[tail++] = i;
      if (queue[head] <= i - WINDOW) head++;
      peaks[i] = latencies[queue[head]];
    }
    return peaks;
  }
}
