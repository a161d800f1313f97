import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Counts the timestamps that, truncated to a unit, compare as asked with a constant. The truncation
 * is moved onto the constant so that it happens once. For "at most" the new bound stays inclusive
 * and lets in a timestamp on the very start of the next unit. Report:
 * https://github.com/duckdb/duckdb/pull/19628
 */
public class TruncatedFilter implements ProblemProvider {
  @Override
  public Problem<Query, Integer> problem() {
    return Problem.<Query, Integer>named("truncated-filter")
        .workload(
            "typical",
            (size, random) -> {
              long start = 1_672_531_200_000_000L, day = Unit.DAY.micros;
              long[] times = new long[size];
              for (int i = 0; i < size; i++) times[i] = start + random.nextLong(365 * day);
              Comparison comparison = Comparison.values()[random.nextInt(4)];
              return new Query(times, Unit.DAY, comparison, start + random.nextInt(365) * day);
            })
        .sizes(100, 10_000)
        .reference("plain", TruncatedFilter::plain)
        .strategy("fast", TruncatedFilter::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Query witness() {
    long day = Unit.DAY.micros;
    return new Query(new long[] {20_001 * day}, Unit.DAY, Comparison.AT_MOST, 20_000 * day);
  }

  public enum Unit {
    MINUTE(60),
    HOUR(3_600),
    DAY(86_400);

    final long micros;

    Unit(int seconds) {
      micros = seconds * 1_000_000L;
    }
  }

  public enum Comparison {
    BEFORE,
    AT_MOST,
    AT_LEAST,
    AFTER
  }

  public record Query(long[] epochMicros, Unit unit, Comparison comparison, long constant) {}

  static Integer plain(Query query) {
    int count = 0;
    for (long time : query.epochMicros()) {
      long truncated = Math.subtractExact(time, Math.floorMod(time, query.unit().micros));
      boolean keep =
          switch (query.comparison()) {
            case BEFORE -> truncated < query.constant();
            case AT_MOST -> truncated <= query.constant();
            case AT_LEAST -> truncated >= query.constant();
            case AFTER -> truncated > query.constant();
          };
      if (keep) count++;
    }
    return count;
  }

  static Integer fast(Query query) {
    long constant = query.constant(), unit = query.unit().micros;
    if (constant > Long.MAX_VALUE - unit) return plain(query);
    long past = Math.floorMod(constant, unit);
    long next = constant + (unit - past), ceiling = past == 0 ? constant : next;
    int count = 0;
    for (long time : query.epochMicros()) {
      boolean keep =
          switch (query.comparison()) {
            case BEFORE -> time < ceiling;
            case AT_MOST -> time <= next;
            case AT_LEAST -> time >= ceiling;
            case AFTER -> time >= next;
          };
      if (keep) count++;
    }
    return count;
  }
}
