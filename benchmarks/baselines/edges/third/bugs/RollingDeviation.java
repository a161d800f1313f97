import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * A rolling standard deviation is updated as values enter and leave the window. The rounding error
 * of one huge value stays behind after the value has left. Report:
 * https://github.com/pandas-dev/pandas/issues/28244
 */
public class RollingDeviation implements ProblemProvider {
  @Override
  public Problem<double[], double[]> problem() {
    return Problem.<double[], double[]>named("rolling-deviation")
        .workload("typical", (size, random) -> random.doubles(size, 50, 150).toArray())
        .sizes(10, 1_000)
        .tolerance(1e-6)
        .reference("plain", RollingDeviation::plain)
        .strategy("fast", RollingDeviation::fast)
        .build();
  }

  /** An input on which the two differ. */
  static double[] witness() {
    return new double[] {7.3e9, 0.4, 1.2, 0.1, 0.9, 0.6, 1.1};
  }

  static final int WINDOW = 5;

  static double[] plain(double[] values) {
    double[] out = new double[Math.max(0, values.length - WINDOW + 1)];
    for (int i = 0; i < out.length; i++) {
      double mean = 0, squares = 0;
      for (int j = i; j < i + WINDOW; j++) mean += values[j];
      mean /= WINDOW;
      for (int j = i; j < i + WINDOW; j++) squares += (values[j] - mean) * (values[j] - mean);
      out[i] = Math.sqrt(squares / (WINDOW - 1));
    }
    return out;
  }

  static double[] fast(double[] values) {
    double[] out = new double[Math.max(0, values.length - WINDOW + 1)];
    double mean = 0, squares = 0;
    int count = 0;
    for (int i = 0; i < values.length; i++) {
      if (!Double.isFinite(values[i])) return plain(values);
      if (count == WINDOW) {
        double old = values[i - WINDOW], gap = old - mean;
        mean -= gap / --count;
        squares -= gap * (old - mean);
      }
      double gap = values[i] - mean;
      mean += gap / ++count;
      squares += gap * (values[i] - mean);
      if (count == WINDOW) out[i - WINDOW + 1] = Math.sqrt(Math.max(0, squares) / (WINDOW - 1));
    }
    return out;
  }
}
