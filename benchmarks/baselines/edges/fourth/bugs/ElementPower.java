import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Raising an array to the power 0.5 or -0.5 is sent to a square root. The root keeps the sign of
 * negative zero, which the power does not. Report: https://github.com/pytorch/pytorch/pull/184420
 */
public class ElementPower implements ProblemProvider {
  @Override
  public Problem<ElementPower.Input, float[]> problem() {
    return Problem.<ElementPower.Input, float[]>named("element-power")
        .workload(
            "typical",
            (size, random) -> {
              float[] values = new float[size];
              for (int i = 0; i < size; i++) values[i] = (float) (random.nextDouble() * 100);
              double[] exponents = {0.5, 1.5, 2, 3};
              return new Input(values, exponents[random.nextInt(exponents.length)]);
            })
        .sizes(100, 10_000)
        .reference("plain", ElementPower::plain)
        .strategy("fast", ElementPower::fast)
        .build();
  }

  /** An input on which the two differ. */
  static ElementPower.Input witness() {
    return new Input(new float[] {4f, -0f}, -0.5);
  }

  public record Input(float[] values, double exponent) {}

  static float[] plain(Input in) {
    float[] out = new float[in.values().length];
    for (int i = 0; i < out.length; i++) {
      out[i] = (float) StrictMath.pow(in.values()[i], in.exponent());
    }
    return out;
  }

  static float[] fast(Input in) {
    double exponent = in.exponent();
    float[] out = new float[in.values().length];
    for (int i = 0; i < out.length; i++) {
      double x = in.values()[i];
      if (exponent == 2) out[i] = (float) (x * x);
      else if (exponent == 0.5 && x >= 0) out[i] = (float) Math.sqrt(x);
      else if (exponent == -0.5 && x >= 0) out[i] = (float) (1 / Math.sqrt(x));
      else out[i] = (float) StrictMath.pow(x, exponent);
    }
    return out;
  }
}
