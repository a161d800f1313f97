import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Finds the repeated digit sum of each serial number from its remainder by nine. Precondition: the
 * numbers are not negative.
 */
public class DigitalRoots implements ProblemProvider {
  @Override
  public Problem<long[], int[]> problem() {
    return Problem.<long[], int[]>named("digital-roots")
        .workload("typical", DigitalRoots::typical)
        .sizes(100, 1000)
        .reference("plain", DigitalRoots::plain)
        .strategy("fast", DigitalRoots::fast)
        .build();
  }

  static long[] typical(int size, Random random) {
    return random.longs(size, 0, 10_000_000_000L).toArray();
  }

  static int[] plain(long[] serials) {
    int[] roots = new int[serials.length];
    for (int i = 0; i < serials.length; i++) {
      long value = serials[i];
      while (value > 9) {
        long sum = 0;
        for (; value > 0; value /= 10) sum += value % 10;
        value = sum;
      }
      roots[i] = (int) value;
    }
    return roots;
  }

  static int[] fast(long[] serials) {
    int[] roots = new int[serials.length];
    for (int i = 0; i < serials.length; i++) {
      roots[i] = serials[i] == 0 ? 0 : (int) (1 + (serials[i] - 1) % 9);
    }
    return roots;
  }
}
