import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Counts the divisors of each number from its prime factors instead of trying every candidate up to
 * the square root. Precondition: the numbers are positive.
 */
public class DivisorCount implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("divisor-count")
        .workload("typical", DivisorCount::typical)
        .sizes(20, 200)
        .reference("plain", DivisorCount::plain)
        .strategy("fast", DivisorCount::fast)
        .build();
  }

  static int[] typical(int size, Random random) {
    return random.ints(size, 1, 1_000_000).toArray();
  }

  static int[] plain(int[] numbers) {
    int[] counts = new int[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      for (long d = 1; d * d <= numbers[i]; d++) {
        if (numbers[i] % d == 0) counts[i] += d * d == numbers[i] ? 1 : 2;
      }
    }
    return counts;
  }

  static int[] fast(int[] numbers) {
    int[] counts = new int[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      int twos = Integer.numberOfTrailingZeros(numbers[i]);
      int rest = numbers[i] >> twos, count = twos + 1;
      for (int p = 3; (long) p * p <= rest; p += 2) {
        int power = 0;
        for (; rest % p == 0; rest /= p) power++;
        count *= power + 1;
      }
      counts[i] = rest > 1 ? count * 2 : count;
    }
    return counts;
  }
}
