import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Pointwise products are reduced by Barrett's method in 32-bit words with one closing subtraction.
 * For some moduli the estimated quotient is occasionally two short, and one subtraction is not
 * enough. Report: https://github.com/zama-ai/tfhe-rs/issues/2037
 */
public class ResidueProducts implements ProblemProvider {
  @Override
  public Problem<ResidueProducts.Input, int[]> problem() {
    return Problem.<ResidueProducts.Input, int[]>named("residue-products")
        .workload(
            "typical",
            (size, random) -> {
              int modulus = 998_244_353;
              int[] a = new int[size], b = new int[size];
              for (int i = 0; i < size; i++) {
                a[i] = random.nextInt(modulus);
                b[i] = random.nextInt(modulus);
              }
              return new Input(a, b, modulus);
            })
        .sizes(100, 10_000)
        .reference("plain", ResidueProducts::plain)
        .strategy("fast", ResidueProducts::fast)
        .build();
  }

  /** An input on which the two differ. */
  static ResidueProducts.Input witness() {
    return new Input(new int[] {0x6e63593a}, new int[] {0x6e63593a}, 0x7fe01001);
  }

  public record Input(int[] a, int[] b, int modulus) {}

  static int[] plain(Input in) {
    int p = in.modulus();
    if (p < 2) throw new IllegalArgumentException("modulus is below 2");
    if (in.a().length != in.b().length) throw new IllegalArgumentException("lengths differ");
    int[] out = new int[in.a().length];
    for (int i = 0; i < out.length; i++) {
      int a = in.a()[i], b = in.b()[i];
      if (a < 0 || a >= p || b < 0 || b >= p) throw new IllegalArgumentException("not a residue");
      out[i] = (int) ((long) a * b % p);
    }
    return out;
  }

  static int[] fast(Input in) {
    int p = in.modulus(), bits = 32 - Integer.numberOfLeadingZeros(p);
    long reciprocal = (1L << (bits + 31)) / p;
    int[] out = new int[in.a().length];
    for (int i = 0; i < out.length; i++) {
      long product = (long) in.a()[i] * in.b()[i];
      int quotient = (int) ((product >>> (bits - 1)) * reciprocal >>> 32);
      int rest = (int) product - quotient * p;
      out[i] = Integer.compareUnsigned(rest, p) >= 0 ? rest - p : rest;
    }
    return out;
  }
}
