import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Floats are narrowed to IEEE half precision by shifting bits. The early exit for tiny values is
 * one exponent too wide, so magnitudes strictly between 2^-25 and 2^-24 become zero where they
 * should round up to the smallest subnormal. Report:
 * https://github.com/lance-format/lance-spark/pull/787
 */
public class HalfPrecision implements ProblemProvider {
  @Override
  public Problem<float[], short[]> problem() {
    return Problem.<float[], short[]>named("half-precision")
        .workload(
            "typical",
            (size, random) -> {
              float[] values = new float[size];
              for (int i = 0; i < size; i++) values[i] = (float) (random.nextDouble() * 200 - 100);
              return values;
            })
        .sizes(100, 10_000)
        .reference("plain", HalfPrecision::plain)
        .strategy("fast", HalfPrecision::fast)
        .build();
  }

  /** An input on which the two differ. */
  static float[] witness() {
    return new float[] {1f, 4.5e-8f};
  }

  static short[] plain(float[] values) {
    short[] out = new short[values.length];
    for (int i = 0; i < out.length; i++) {
      double magnitude = Math.abs(values[i]);
      int sign = Math.copySign(1f, values[i]) < 0 ? 0x8000 : 0;
      if (Double.isNaN(magnitude)) out[i] = 0x7E00;
      else if (magnitude >= 65520) out[i] = (short) (sign | 0x7C00);
      else {
        int exponent = Math.max(Math.getExponent(magnitude), -14);
        int steps = (int) Math.rint(Math.scalb(magnitude, 10 - exponent));
        out[i] = (short) (sign | (exponent + 14) * 1024 + steps);
      }
    }
    return out;
  }

  static short[] fast(float[] values) {
    short[] out = new short[values.length];
    for (int i = 0; i < out.length; i++)
      out[i] = (short) narrow(Float.floatToRawIntBits(values[i]));
    return out;
  }

  static int narrow(int bits) {
    int sign = bits >>> 16 & 0x8000, exponent = (bits >>> 23 & 0xFF) - 127;
    int fraction = bits & 0x7FFFFF;
    if (exponent == 128 && fraction != 0) return 0x7E00;
    if (exponent > 15) return sign | 0x7C00;
    if (exponent < -24) return sign;
    if (exponent < -14) return sign | shiftToEven(fraction | 0x800000, -1 - exponent);
    return sign | shiftToEven((exponent + 15) << 23 | fraction, 13);
  }

  static int shiftToEven(int value, int shift) {
    return (value + (1 << (shift - 1)) - 1 + (value >>> shift & 1)) >>> shift;
  }
}
