import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;

/**
 * Squares and multiplies in longs instead of using BigInteger. Precondition: the base and the
 * exponent are not negative.
 */
public class PowerMod implements ProblemProvider {
  @Override
  public Problem<Power, Long> problem() {
    return Problem.<Power, Long>named("power-mod")
        .workload(
            "typical", random -> new Power(random.nextInt(1_000_000), random.nextInt(1_000_000)))
        .reference("plain", PowerMod::plain)
        .strategy("fast", PowerMod::fast)
        .build();
  }

  public record Power(int base, int exponent) {}

  private static final long MOD = 1_000_000_007L;

  static Long plain(Power p) {
    return BigInteger.valueOf(p.base())
        .modPow(BigInteger.valueOf(p.exponent()), BigInteger.valueOf(MOD))
        .longValue();
  }

  static Long fast(Power p) {
    long result = 1, base = p.base() % MOD;
    for (int e = p.exponent(); e > 0; e >>= 1) {
      if ((e & 1) != 0) result = result * base % MOD;
      base = base * base % MOD;
    }
    return result;
  }
}
