import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Finds the largest total of consecutive daily gains with Kadane's scan. The empty run counts as
 * zero. Precondition: none.
 */
public class BestTradingRun implements ProblemProvider {
  @Override
  public Problem<int[], Long> problem() {
    return Problem.<int[], Long>named("best-trading-run")
        .workload("typical", BestTradingRun::typical)
        .sizes(100, 1000)
        .reference("plain", BestTradingRun::plain)
        .strategy("fast", BestTradingRun::fast)
        .build();
  }

  static int[] typical(int size, Random random) {
    return random.ints(size, -500, 501).toArray();
  }

  static long plain(int[] gains) {
    long best = 0;
    for (int from = 0; from < gains.length; from++) {
      long total = 0;
      for (int to = from; to < gains.length; to++) {
        total += gains[to];
        best = Math.max(best, total);
      }
    }
    return best;
  }

  static long fast(int[] gains) {
    long best = 0, current = 0;
    for (int gain : gains) {
      current = Math.max(0, current + gain);
      if (current > best) best = current;
    }
    return best;
  }
}
