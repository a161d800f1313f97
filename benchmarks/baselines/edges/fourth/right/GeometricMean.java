import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Takes the geometric mean of speed ratios with one logarithm in all, keeping the running product
 * as a fraction and a binary exponent. Precondition: the ratios are positive and finite.
 */
public class GeometricMean implements ProblemProvider {
  @Override
  public Problem<double[], Double> problem() {
    return Problem.<double[], Double>named("geometric-mean")
        .workload("typical", GeometricMean::typical)
        .sizes(100, 1000)
        .tolerance(1e-9)
        .reference("plain", GeometricMean::plain)
        .strategy("fast", GeometricMean::fast)
        .build();
  }

  static double[] typical(int size, Random random) {
    return random.doubles(size, 0.25, 4.0).toArray();
  }

  static double plain(double[] ratios) {
    if (ratios.length == 0) return 1;
    double logs = 0;
    for (double ratio : ratios) logs += Math.log(ratio);
    return Math.exp(logs / ratios.length);
  }

  static double fast(double[] ratios) {
    if (ratios.length == 0) return 1;
    double fraction = 1;
    long exponent = 0;
    for (double ratio : ratios) {
      int own = Math.getExponent(ratio);
      fraction *= Math.scalb(ratio, -own);
      int carry = Math.getExponent(fraction);
      fraction = Math.scalb(fraction, -carry);
      exponent += own + carry;
    }
    return Math.exp((Math.log(fraction) + exponent * Math.log(2)) / ratios.length);
  }
}
