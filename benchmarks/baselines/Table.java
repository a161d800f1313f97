import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Code whose data lives in the last-level cache, against code that has none. Only the times matter.
 */
public class Table implements ProblemProvider {
  private static final int[] RING = ring(2 << 20);

  @Override
  public Problem<Integer, Boolean> problem() {
    return Problem.<Integer, Boolean>named("table")
        .workload("random", random -> random.nextInt(RING.length))
        .reference("arithmetic", Table::arithmetic)
        .strategy("chase", Table::chase)
        .build();
  }

  /** 100 steps through 8 MB, each depending on the last. */
  static boolean chase(int start) {
    int at = start;
    for (int i = 0; i < 100; i++) {
      at = RING[at];
    }
    return at >= 0;
  }

  static boolean arithmetic(int start) {
    long x = start | 1;
    for (int i = 0; i < 1_000; i++) {
      x ^= x << 13;
      x ^= x >>> 7;
      x ^= x << 17;
    }
    return x != 0;
  }

  private static int[] ring(int size) {
    int[] next = new int[size];
    var random = new Random(1);
    for (int i = 1; i < size; i++) {
      int j = random.nextInt(i);
      next[i] = next[j];
      next[j] = i;
    }
    return next;
  }
}
