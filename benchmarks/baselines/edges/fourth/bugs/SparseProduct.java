import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.stream.IntStream;

/**
 * A matrix product skips every term that has a zero factor. Zero times NaN or an infinity is NaN,
 * so those cells lose the NaN that the dense product has. Report:
 * https://github.com/pydata/sparse/issues/340
 */
public class SparseProduct implements ProblemProvider {
  @Override
  public Problem<SparseProduct.Input, double[][]> problem() {
    return Problem.<SparseProduct.Input, double[][]>named("sparse-product")
        .workload(
            "typical",
            (size, random) -> {
              double[][] a = new double[size][size], b = new double[size][size];
              for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                  if (random.nextInt(10) == 0) a[i][j] = random.nextGaussian();
                  if (random.nextInt(10) == 0) b[i][j] = random.nextGaussian();
                }
              }
              return new Input(a, b);
            })
        .sizes(10, 60)
        .reference("plain", SparseProduct::plain)
        .strategy("fast", SparseProduct::fast)
        .build();
  }

  /** An input on which the two differ. */
  static SparseProduct.Input witness() {
    return new Input(new double[][] {{1, 0}, {0, 1}}, new double[][] {{1, 0}, {0, Double.NaN}});
  }

  public record Input(double[][] a, double[][] b) {}

  static double[][] plain(Input in) {
    double[][] a = in.a(), b = in.b();
    int columns = b.length == 0 ? 0 : b[0].length;
    for (double[] row : a) if (row.length != b.length) throw new IllegalArgumentException("shape");
    for (double[] row : b) if (row.length != columns) throw new IllegalArgumentException("shape");
    double[][] out = new double[a.length][columns];
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < columns; j++) {
        for (int k = 0; k < b.length; k++) out[i][j] += a[i][k] * b[k][j];
      }
    }
    return out;
  }

  static double[][] fast(Input in) {
    double[][] a = in.a(), b = in.b();
    double[][] out = new double[a.length][b.length == 0 ? 0 : b[0].length];
    int[][] filled = new int[b.length][];
    for (int k = 0; k < b.length; k++) {
      double[] row = b[k];
      filled[k] = IntStream.range(0, row.length).filter(j -> row[j] != 0).toArray();
    }
    for (int i = 0; i < a.length; i++) {
      for (int k = 0; k < b.length; k++) {
        if (a[i][k] == 0) continue;
        for (int j : filled[k]) out[i][j] += a[i][k] * b[k][j];
      }
    }
    return out;
  }
}
