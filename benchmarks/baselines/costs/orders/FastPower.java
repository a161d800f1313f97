import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Raises 3 to a power between n and 2n, modulo a prime, by repeated squaring. */
public class FastPower implements ProblemProvider {
  @Override
  public Problem<Long, Long> problem() {
    return Problem.<Long, Long>named("fast-power")
        .workload("typical", (size, random) -> (long) size + random.nextInt(size))
        .sizes(1000, 10000)
        .reference(Contender.<Long, Long>of("subject", FastPower::solve).cost("O(log n)"))
        .build();
  }

  static long solve(long exponent) {
    long modulus = 1_000_000_007L, base = 3, result = 1;
    for (long e = exponent; e > 0; e >>= 1) {
      if ((e & 1) == 1) result = result * base % modulus;
      base = base * base % modulus;
    }
    return result;
  }
}
