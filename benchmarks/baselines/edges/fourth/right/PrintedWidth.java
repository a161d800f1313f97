import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Measures how many characters each number takes in decimal without printing it. Precondition:
 * none.
 */
public class PrintedWidth implements ProblemProvider {
  @Override
  public Problem<long[], int[]> problem() {
    return Problem.<long[], int[]>named("printed-width")
        .workload("typical", PrintedWidth::typical)
        .sizes(100, 1000)
        .reference("plain", PrintedWidth::plain)
        .strategy("fast", PrintedWidth::fast)
        .build();
  }

  static long[] typical(int size, Random random) {
    return random.longs(size, -50_000, 5_000_000).toArray();
  }

  static int[] plain(long[] values) {
    int[] widths = new int[values.length];
    for (int i = 0; i < values.length; i++) widths[i] = Long.toString(values[i]).length();
    return widths;
  }

  static int[] fast(long[] values) {
    int[] widths = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      // Work below zero, where every magnitude fits.
      long negative = values[i] > 0 ? -values[i] : values[i];
      int digits = 1;
      for (long bound = -10; digits < 19 && negative <= bound; bound *= 10) digits++;
      widths[i] = values[i] < 0 ? digits + 1 : digits;
    }
    return widths;
  }
}
