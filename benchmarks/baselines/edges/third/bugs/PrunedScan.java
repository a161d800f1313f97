import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * A scan for values other than a constant skips each page whose minimum and maximum both equal that
 * constant. The statistics ignore NaN, so such a page can still hold matching rows. Report:
 * https://github.com/ClickHouse/ClickHouse/issues/118110
 */
public class PrunedScan implements ProblemProvider {
  public record Query(double[] column, double excluded) {}

  @Override
  public Problem<PrunedScan.Query, Integer> problem() {
    return Problem.<PrunedScan.Query, Integer>named("pruned-scan")
        .workload(
            "typical",
            (size, random) ->
                new Query(random.doubles(size, 0, 100).toArray(), random.nextInt(100)))
        .sizes(100, 1_000)
        .reference("plain", PrunedScan::plain)
        .strategy("fast", PrunedScan::fast)
        .build();
  }

  /** An input on which the two differ. */
  static PrunedScan.Query witness() {
    return new Query(new double[] {7, 7, Double.NaN, 7}, 7);
  }

  static final int PAGE = 128;

  static Integer plain(Query q) {
    return count(q, 0, q.column().length);
  }

  static Integer fast(Query q) {
    int total = 0;
    for (int from = 0; from < q.column().length; from += PAGE) {
      int to = Math.min(q.column().length, from + PAGE);
      double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;
      for (int i = from; i < to; i++) {
        if (q.column()[i] < min) min = q.column()[i];
        if (q.column()[i] > max) max = q.column()[i];
      }
      if (min != q.excluded() || max != q.excluded()) total += count(q, from, to);
    }
    return total;
  }

  static int count(Query q, int from, int to) {
    int matches = 0;
    for (int i = from; i < to; i++) if (q.column()[i] != q.excluded()) matches++;
    return matches;
  }
}
