import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Counts the pairs of payments that add up to an invoice with a map of the amounts seen so far.
 * Precondition: none.
 */
public class PairsWithTotal implements ProblemProvider {
  @Override
  public Problem<PairsWithTotal.Input, Long> problem() {
    return Problem.<PairsWithTotal.Input, Long>named("pairs-with-total")
        .workload("typical", PairsWithTotal::typical)
        .sizes(100, 1000)
        .reference("plain", PairsWithTotal::plain)
        .strategy("fast", PairsWithTotal::fast)
        .build();
  }

  public record Input(List<Integer> payments, int invoice) {}

  static Input typical(int size, Random random) {
    return new Input(random.ints(size, 1, 200).boxed().toList(), 100 + random.nextInt(200));
  }

  static long plain(Input input) {
    List<Integer> payments = input.payments();
    long pairs = 0;
    for (int i = 0; i < payments.size(); i++) {
      for (int j = 0; j < i; j++) {
        if ((long) payments.get(i) + payments.get(j) == input.invoice()) pairs++;
      }
    }
    return pairs;
  }

  static long fast(Input input) {
    Map<Long, Integer> seen = new HashMap<>();
    long pairs = 0;
    for (long payment : input.payments()) {
      pairs += seen.getOrDefault(input.invoice() - payment, 0);
      seen.merge(payment, 1, Integer::sum);
    }
    return pairs;
  }
}
