import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Scans back from each day to the last higher price, whose worst case is O(n^2) on prices that
 * never fall.
 */
public class StockSpan implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("stock-span")
        .workload("typical", (size, random) -> random.ints(size, 1, 1_000_000_000).toArray())
        .sizes(500, 2000)
        .reference(Contender.<int[], int[]>of("subject", StockSpan::solve).cost("O(n log n)"))
        .build();
  }

  static int[] solve(int[] prices) {
    int[] spans = new int[prices.length];
    for (int day = 0; day < prices.length; day++) {
      int before = day - 1;
      while (before >= 0 && prices[before] <= prices[day]) before--;
      spans[day] = day - before;
    }
    return spans;
  }
}
