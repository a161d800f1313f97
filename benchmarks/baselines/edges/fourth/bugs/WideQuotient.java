import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;

/**
 * An unsigned 128-bit number is divided by a 64-bit one in two half-word steps. The special case
 * for a divisor that needs no normalising shift, because its top bit is set, mixes the low word of
 * the dividend into the high word. Report: https://github.com/ridiculousfish/libdivide/issues/45
 */
public class WideQuotient implements ProblemProvider {
  @Override
  public Problem<WideQuotient.Input, Long> problem() {
    return Problem.<WideQuotient.Input, Long>named("wide-quotient")
        .workload(
            "typical",
            (size, random) -> {
              long divisor = 1 + (random.nextLong() >>> 2);
              long high = (random.nextLong() >>> 1) % divisor;
              return new Input(high, random.nextLong(), divisor);
            })
        .sizes(1)
        .reference("plain", WideQuotient::plain)
        .strategy("fast", WideQuotient::fast)
        .build();
  }

  /** An input on which the two differ. */
  static WideQuotient.Input witness() {
    return new Input(0, -1L, Long.MIN_VALUE);
  }

  /** All three words are unsigned. */
  public record Input(long high, long low, long divisor) {}

  static final long HALF = 0xFFFFFFFFL;

  static Long plain(Input in) {
    BigInteger dividend = unsigned(in.high()).shiftLeft(64).add(unsigned(in.low()));
    BigInteger quotient = dividend.divide(unsigned(in.divisor()));
    if (quotient.bitLength() > 64) throw new ArithmeticException("quotient exceeds 64 bits");
    return quotient.longValue();
  }

  static BigInteger unsigned(long word) {
    return new BigInteger(Long.toUnsignedString(word));
  }

  static Long fast(Input in) {
    int shift = Long.numberOfLeadingZeros(in.divisor());
    long divisor = in.divisor() << shift, low = in.low() << shift;
    long high = shift == 0 ? in.high() | in.low() : in.high() << shift | in.low() >>> (64 - shift);
    long upper = digit(high, low >>> 32, divisor);
    long rest = (high << 32 | low >>> 32) - upper * divisor;
    return (upper << 32) + digit(rest, low & HALF, divisor);
  }

  static long digit(long top, long next, long divisor) {
    long head = divisor >>> 32, tail = divisor & HALF;
    long guess = Long.divideUnsigned(top, head), rest = top - guess * head;
    while (guess > HALF || Long.compareUnsigned(guess * tail, rest << 32 | next) > 0) {
      guess--;
      rest += head;
      if (rest > HALF) break;
    }
    return guess;
  }
}
