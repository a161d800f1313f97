import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Long numbers, held as unsigned 32-bit limbs with the lowest first, are multiplied by Karatsuba's
 * method. The in-place addition that joins the partial products forgets a carry out of its top
 * limb, which matters when the sum needs one limb more than either term. Report:
 * https://github.com/vlang/v/pull/24541
 */
public class LimbProduct implements ProblemProvider {
  @Override
  public Problem<LimbProduct.Input, int[]> problem() {
    return Problem.<LimbProduct.Input, int[]>named("limb-product")
        .workload(
            "typical",
            (size, random) -> {
              int[] a = new int[size], b = new int[size];
              for (int i = 0; i < size; i++) {
                a[i] = random.nextInt();
                b[i] = random.nextInt();
              }
              return new Input(a, b);
            })
        .sizes(20, 300)
        .reference("plain", LimbProduct::plain)
        .strategy("fast", LimbProduct::fast)
        .build();
  }

  /** An input on which the two differ. */
  static LimbProduct.Input witness() {
    int[] a = new int[THRESHOLD], b = new int[THRESHOLD];
    Arrays.fill(a, -1);
    b[0] = 2;
    b[THRESHOLD - 1] = 1;
    return new Input(a, b);
  }

  public record Input(int[] a, int[] b) {}

  static final int THRESHOLD = 70;
  static final long LIMB = 0xFFFFFFFFL;

  static int[] plain(Input in) {
    return schoolbook(in.a(), in.b());
  }

  static int[] schoolbook(int[] a, int[] b) {
    int[] out = new int[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      long carry = 0;
      for (int j = 0; j < b.length; j++) {
        carry += (a[i] & LIMB) * (b[j] & LIMB) + (out[i + j] & LIMB);
        out[i + j] = (int) carry;
        carry >>>= 32;
      }
      out[i + b.length] = (int) carry;
    }
    return trim(out);
  }

  static int[] fast(Input in) {
    return multiply(trim(in.a()), trim(in.b()));
  }

  static int[] multiply(int[] a, int[] b) {
    if (Math.min(a.length, b.length) < THRESHOLD) return schoolbook(a, b);
    int half = Math.max(a.length, b.length) / 2;
    int[] a0 = slice(a, 0, half), a1 = slice(a, half, a.length);
    int[] b0 = slice(b, 0, half), b1 = slice(b, half, b.length);
    int[] low = multiply(a0, b0), high = multiply(a1, b1);
    int[] cross = minus(minus(multiply(plus(a0, a1), plus(b0, b1)), low), high);
    return trim(addInto(addInto(raise(high, 2 * half), raise(cross, half)), low));
  }

  static int[] addInto(int[] sum, int[] term) {
    if (sum.length < term.length) sum = Arrays.copyOf(sum, term.length);
    long carry = 0;
    for (int i = 0; i < sum.length; i++) {
      carry += (sum[i] & LIMB) + (i < term.length ? term[i] & LIMB : 0);
      sum[i] = (int) carry;
      carry >>>= 32;
    }
    return sum;
  }

  static int[] plus(int[] a, int[] b) {
    return trim(addInto(Arrays.copyOf(a, Math.max(a.length, b.length) + 1), b));
  }

  static int[] minus(int[] a, int[] b) {
    int[] out = new int[a.length];
    long borrow = 0;
    for (int i = 0; i < a.length; i++) {
      borrow += (a[i] & LIMB) - (i < b.length ? b[i] & LIMB : 0);
      out[i] = (int) borrow;
      borrow >>= 32;
    }
    return trim(out);
  }

  static int[] raise(int[] a, int limbs) {
    int[] out = new int[a.length + limbs];
    System.arraycopy(a, 0, out, limbs, a.length);
    return out;
  }

  static int[] slice(int[] a, int from, int to) {
    return trim(Arrays.copyOfRange(a, Math.min(from, a.length), Math.min(to, a.length)));
  }

  static int[] trim(int[] a) {
    int n = a.length;
    while (n > 0 && a[n - 1] == 0) n--;
    return Arrays.copyOf(a, n);
  }
}
