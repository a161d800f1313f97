import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Counts the divisors of a number between n and 2n by trial division up to its square root. */
public class CountDivisors implements ProblemProvider {
  @Override
  public Problem<Long, Integer> problem() {
    return Problem.<Long, Integer>named("count-divisors")
        .workload("typical", (size, random) -> (long) size + random.nextInt(size))
        .sizes(10000, 1000000)
        .reference(Contender.<Long, Integer>of("subject", CountDivisors::solve).cost("O(sqrt n)"))
        .build();
  }

  static int solve(long number) {
    int count = 0;
    for (long d = 1; d <= number / d; d++) {
      if (number % d == 0) count += d * d == number ? 1 : 2;
    }
    return count;
  }
}
