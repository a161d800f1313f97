import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Finds the variance in one pass by Welford's method. Precondition: the readings are finite and of
 * moderate size, so that only rounding differs.
 */
public class SensorVariance implements ProblemProvider {
  @Override
  public Problem<double[], Double> problem() {
    return Problem.<double[], Double>named("sensor-variance")
        .workload("typical", (size, random) -> random.doubles(size, -20, 40).toArray())
        .sizes(10, 100, 1000)
        .tolerance(1e-9)
        .reference("plain", SensorVariance::plain)
        .strategy("fast", SensorVariance::fast)
        .build();
  }

  static Double plain(double[] readings) {
    if (readings.length < 2) return 0.0;
    double sum = 0;
    for (double x : readings) sum += x;
    double mean = sum / readings.length, squares = 0;
    for (double x : readings) squares += (x - mean) * (x - mean);
    return squares / (readings.length - 1);
  }

  static Double fast(double[] readings) {
    if (readings.length < 2) return 0.0;
    double mean = 0, squares = 0;
    for (int i = 0; i < readings.length; i++) {
      double delta = readings[i] - mean;
      mean += delta / (i + 1);
      squares += delta * delta * i / (i + 1);
    }
    return squares / (readings.length - 1);
  }
}
