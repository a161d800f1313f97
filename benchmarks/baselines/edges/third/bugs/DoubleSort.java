import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Lists of more than a hundred doubles are radix-sorted on their bits. A NaN whose sign bit is set
 * then comes first instead of last. Report: https://github.com/NVIDIA/cudf/issues/11630
 */
public class DoubleSort implements ProblemProvider {
  @Override
  public Problem<double[], double[]> problem() {
    return Problem.<double[], double[]>named("double-sort")
        .workload("typical", (size, random) -> random.doubles(size, -1000, 1000).toArray())
        .sizes(10, 1_000)
        .reference("plain", DoubleSort::plain)
        .strategy("fast", DoubleSort::fast)
        .build();
  }

  /** An input on which the two differ. */
  static double[] witness() {
    double[] values = new double[150];
    Arrays.setAll(values, i -> 150 - i);
    values[40] = Double.longBitsToDouble(0xFFF8000000000000L);
    return values;
  }

  static double[] plain(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted;
  }

  static double[] fast(double[] values) {
    int n = values.length;
    if (n <= 100) return plain(values);
    long[] keys = new long[n], spare = new long[n];
    for (int i = 0; i < n; i++) {
      long bits = Double.doubleToRawLongBits(values[i]);
      keys[i] = bits < 0 ? ~bits : bits | Long.MIN_VALUE;
    }
    for (int shift = 0; shift < 64; shift += 8) {
      int[] starts = new int[257];
      for (long key : keys) starts[(int) (key >>> shift & 255) + 1]++;
      for (int d = 0; d < 256; d++) starts[d + 1] += starts[d];
      for (long key : keys) spare[starts[(int) (key >>> shift & 255)]++] = key;
      long[] swap = keys;
      keys = spare;
      spare = swap;
    }
    double[] sorted = new double[n];
    for (int i = 0; i < n; i++) {
      sorted[i] = Double.longBitsToDouble(keys[i] < 0 ? keys[i] & Long.MAX_VALUE : ~keys[i]);
    }
    return sorted;
  }
}
