import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Interpolates readings along a calibration table, finding each segment by bisection. Readings
 * beyond the table take its end values. Precondition: the knots are strictly increasing, there is
 * at least one, each has a level, and all numbers are finite.
 */
public class CalibrationCurve implements ProblemProvider {
  @Override
  public Problem<CalibrationCurve.Input, double[]> problem() {
    return Problem.<CalibrationCurve.Input, double[]>named("calibration-curve")
        .workload("typical", CalibrationCurve::typical)
        .sizes(50, 500)
        .reference("plain", CalibrationCurve::plain)
        .strategy("fast", CalibrationCurve::fast)
        .build();
  }

  public record Input(double[] knots, double[] levels, double[] readings) {}

  static Input typical(int size, Random random) {
    double[] knots = new double[size + 1];
    for (int i = 1; i <= size; i++) knots[i] = knots[i - 1] + 0.5 + random.nextDouble();
    double[] levels = random.doubles(size + 1, 10, 90).toArray();
    return new Input(knots, levels, random.doubles(size, -1, knots[size] + 1).toArray());
  }

  static double[] plain(Input input) {
    double[] out = new double[input.readings().length];
    for (int i = 0; i < out.length; i++) {
      double reading = input.readings()[i];
      int above = 0;
      while (above < input.knots().length && input.knots()[above] <= reading) above++;
      out[i] = blend(input, above, reading);
    }
    return out;
  }

  static double[] fast(Input input) {
    double[] knots = input.knots(), out = new double[input.readings().length];
    for (int i = 0; i < out.length; i++) {
      double reading = input.readings()[i];
      int low = 0, high = knots.length;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (knots[middle] <= reading) low = middle + 1;
        else high = middle;
      }
      out[i] = blend(input, low, reading);
    }
    return out;
  }

  private static double blend(Input input, int above, double reading) {
    double[] knots = input.knots(), levels = input.levels();
    if (above == 0) return levels[0];
    if (above == knots.length) return levels[above - 1];
    double share = (reading - knots[above - 1]) / (knots[above] - knots[above - 1]);
    return levels[above - 1] * (1 - share) + levels[above] * share;
  }
}
