import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Tries only divisors of the form 6k - 1 and 6k + 1. Precondition: none. */
public class PrimeTest implements ProblemProvider {
  @Override
  public Problem<Integer, Boolean> problem() {
    return Problem.<Integer, Boolean>named("prime-test")
        .workload("typical", random -> random.nextInt(1_000_000))
        .reference("plain", PrimeTest::plain)
        .strategy("fast", PrimeTest::fast)
        .build();
  }

  static Boolean plain(Integer boxed) {
    int n = boxed;
    if (n < 2) return false;
    for (int d = 2; (long) d * d <= n; d++) {
      if (n % d == 0) return false;
    }
    return true;
  }

  static Boolean fast(Integer boxed) {
    int n = boxed;
    if (n < 4) return n > 1;
    if ((n & 1) == 0 || n % 3 == 0) return false;
    int limit = (int) Math.sqrt(n);
    for (int d = 5; d <= limit; d += 6) {
      if (n % d == 0 || n % (d + 2) == 0) return false;
    }
    return true;
  }
}
