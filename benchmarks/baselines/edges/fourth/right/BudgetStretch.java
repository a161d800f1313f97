import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Finds the longest run of days whose costs fit in a budget with two pointers instead of trying
 * every run. Precondition: no cost is negative.
 */
public class BudgetStretch implements ProblemProvider {
  @Override
  public Problem<BudgetStretch.Input, Integer> problem() {
    return Problem.<BudgetStretch.Input, Integer>named("budget-stretch")
        .workload("typical", BudgetStretch::typical)
        .sizes(100, 1000)
        .reference("plain", BudgetStretch::plain)
        .strategy("fast", BudgetStretch::fast)
        .build();
  }

  public record Input(int[] costs, int budget) {}

  static Input typical(int size, Random random) {
    return new Input(random.ints(size, 0, 200).toArray(), 500 + random.nextInt(3000));
  }

  static int plain(Input input) {
    int best = 0;
    for (int from = 0; from < input.costs().length; from++) {
      long spent = 0;
      for (int to = from; to < input.costs().length; to++) {
        spent += input.costs()[to];
        if (spent <= input.budget()) best = Math.max(best, to - from + 1);
      }
    }
    return best;
  }

  static int fast(Input input) {
    int[] costs = input.costs();
    int best = 0, from = 0;
    long spent = 0;
    for (int to = 0; to < costs.length; to++) {
      spent += costs[to];
      while (from <= to && spent > input.budget()) spent -= costs[from++];
      best = Math.max(best, to - from + 1);
    }
    return best;
  }
}
