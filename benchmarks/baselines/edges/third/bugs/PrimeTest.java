import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;

/**
 * Primality of a 64-bit number is decided by Miller-Rabin with a short fixed list of bases. The
 * list is too short for the whole range, so a composite passes. Report:
 * https://github.com/huonw/primal/pull/44
 */
public class PrimeTest implements ProblemProvider {
  @Override
  public Problem<Long, Boolean> problem() {
    return Problem.<Long, Boolean>named("prime-test")
        .workload("typical", random -> random.nextLong(Long.MAX_VALUE) | 1)
        .reference("plain", PrimeTest::plain)
        .strategy("fast", PrimeTest::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Long witness() {
    return 3_825_123_056_546_413_051L;
  }

  static final int[] BASES = {2, 3, 5, 7, 11, 13, 17, 19, 23};

  static Boolean plain(Long n) {
    return n > 1 && BigInteger.valueOf(n).isProbablePrime(100);
  }

  static Boolean fast(Long n) {
    if (n < 2) return false;
    for (int base : BASES) if (n % base == 0) return n == base;
    int twos = Long.numberOfTrailingZeros(n - 1);
    BigInteger modulus = BigInteger.valueOf(n), odd = BigInteger.valueOf((n - 1) >> twos);
    for (int base : BASES) {
      BigInteger x = BigInteger.valueOf(base).modPow(odd, modulus);
      boolean passes = x.longValue() == 1;
      for (int i = 0; i < twos && !passes; i++) {
        passes = x.longValue() == n - 1;
        x = x.multiply(x).mod(modulus);
      }
      if (!passes) return false;
    }
    return true;
  }
}
