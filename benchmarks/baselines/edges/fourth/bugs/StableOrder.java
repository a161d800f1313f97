import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A stable sort of row numbers by key uses one ascending routine for both directions and reads the
 * result backwards for a descending sort. Rows with equal keys then come out in the opposite order.
 * Report: https://github.com/livecode/livecode/pull/3081
 */
public class StableOrder implements ProblemProvider {
  @Override
  public Problem<StableOrder.Input, int[]> problem() {
    return Problem.<StableOrder.Input, int[]>named("stable-order")
        .workload(
            "typical",
            (size, random) -> {
              double[] keys = new double[size];
              for (int i = 0; i < size; i++) keys[i] = random.nextDouble();
              return new Input(keys, random.nextBoolean());
            })
        .sizes(100, 10_000)
        .reference("plain", StableOrder::plain)
        .strategy("fast", StableOrder::fast)
        .build();
  }

  /** An input on which the two differ. */
  static StableOrder.Input witness() {
    return new Input(new double[] {2, 5, 2}, true);
  }

  public record Input(double[] keys, boolean descending) {}

  static int[] plain(Input in) {
    Comparator<Integer> byKey = Comparator.comparingDouble(row -> in.keys()[row]);
    return IntStream.range(0, in.keys().length)
        .boxed()
        .sorted(in.descending() ? byKey.reversed() : byKey)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  static int[] fast(Input in) {
    double[] keys = in.keys();
    int n = keys.length;
    int[] rows = IntStream.range(0, n).toArray(), spare = new int[n];
    for (int run = 1; run < n; run *= 2) {
      for (int from = 0; from < n; from += 2 * run) {
        int middle = Math.min(from + run, n), to = Math.min(from + 2 * run, n);
        for (int i = from, j = middle, k = from; k < to; k++) {
          boolean left = j == to || i < middle && Double.compare(keys[rows[i]], keys[rows[j]]) <= 0;
          spare[k] = left ? rows[i++] : rows[j++];
        }
      }
      int[] merged = spare;
      spare = rows;
      rows = merged;
    }
    if (!in.descending()) return rows;
    for (int i = 0; i < n; i++) spare[i] = rows[n - 1 - i];
    return spare;
  }
}
