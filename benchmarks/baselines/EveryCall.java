package baselines;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;

/**
 * The p99.9 of one of WindowMaximum's strategies, from the time of every call of a long run. JMH's
 * sample mode cannot give that: it thins out its samples, and keeps too many of the slowest.
 */
public class EveryCall {
  static int sink;

  public static void main(String[] args) {
    IntPredicate window =
        args[0].equals("tree") ? new WindowMaximum.Tree(8_000) : new WindowMaximum.Blocks(8_000);
    var random = new Random(1);
    int[][] bursts = new int[131_072][];
    Arrays.setAll(bursts, i -> random.ints(16, 0, 1_000_000).toArray());
    long[] nanos = new long[20 * bursts.length];
    for (int pass = 0; pass < 3; pass++) {
      for (int i = 0; i < nanos.length; i++) {
        nanos[i] = time(window, bursts[i % bursts.length]);
      }
    }
    Arrays.sort(nanos);
    System.out.println(args[0] + ": " + nanos[nanos.length - nanos.length / 1_000] + " ns");
  }

  private static long time(IntPredicate window, int[] burst) {
    long start = System.nanoTime();
    sink += WindowMaximum.records(window, burst);
    return System.nanoTime() - start;
  }
}
