import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;

/**
 * The integer square root of a number below a threshold is taken in floating point. The threshold
 * is far too high, so numbers just under a large square round up. Report:
 * https://github.com/sympy/sympy/issues/17034
 */
public class IntegerRoot implements ProblemProvider {
  @Override
  public Problem<BigInteger, BigInteger> problem() {
    return Problem.<BigInteger, BigInteger>named("integer-root")
        .workload("typical", random -> BigInteger.valueOf(random.nextLong(1_000_000_000_000L)))
        .reference("plain", IntegerRoot::plain)
        .strategy("fast", IntegerRoot::fast)
        .build();
  }

  /** An input on which the two differ. */
  static BigInteger witness() {
    return BigInteger.valueOf(300_000_007L).pow(2).subtract(BigInteger.ONE);
  }

  static BigInteger plain(BigInteger n) {
    return n.sqrt();
  }

  static BigInteger fast(BigInteger n) {
    if (n.signum() < 0 || n.bitLength() > 103) return n.sqrt();
    return BigInteger.valueOf((long) Math.sqrt(n.doubleValue()));
  }
}
