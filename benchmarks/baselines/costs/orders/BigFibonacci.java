import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;

/**
 * Computes the nth Fibonacci number with n additions of BigIntegers that grow to about 0.7n bits.
 */
public class BigFibonacci implements ProblemProvider {
  @Override
  public Problem<Integer, BigInteger> problem() {
    return Problem.<Integer, BigInteger>named("big-fibonacci")
        .workload("typical", (size, random) -> size)
        .sizes(1000, 4000)
        .reference(Contender.<Integer, BigInteger>of("subject", BigFibonacci::solve).cost("O(n^2)"))
        .build();
  }

  static BigInteger solve(int n) {
    BigInteger current = BigInteger.ZERO, next = BigInteger.ONE;
    for (int i = 0; i < n; i++) {
      BigInteger sum = current.add(next);
      current = next;
      next = sum;
    }
    return current;
  }
}
