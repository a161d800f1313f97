import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Finds the greatest common divisor of two numbers up to n by Euclid's algorithm. */
public class EuclidGcd implements ProblemProvider {
  @Override
  public Problem<Pair, Integer> problem() {
    return Problem.<Pair, Integer>named("euclid-gcd")
        .workload(
            "typical",
            (size, random) -> new Pair(1 + random.nextInt(size), 1 + random.nextInt(size)))
        .sizes(1000, 10000)
        .reference(Contender.<Pair, Integer>of("subject", EuclidGcd::solve).cost("O(log n)"))
        .build();
  }

  public record Pair(int a, int b) {}

  static int solve(Pair pair) {
    int a = pair.a(), b = pair.b();
    while (b != 0) {
      int rest = a % b;
      a = b;
      b = rest;
    }
    return a;
  }
}
