import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Counts the events before a time by binary search. Precondition: the timestamps are sorted. */
public class EventsBefore implements ProblemProvider {
  @Override
  public Problem<Query, Integer> problem() {
    return Problem.<Query, Integer>named("events-before")
        .workload(
            "typical",
            (size, random) ->
                new Query(
                    random.longs(size, 0, 86_400_000).sorted().toArray(),
                    random.nextInt(86_400_000)))
        .sizes(10, 100, 10000)
        .reference("plain", EventsBefore::plain)
        .strategy("fast", EventsBefore::fast)
        .build();
  }

  public record Query(long[] timestamps, long cutoff) {}

  static Integer plain(Query q) {
    int count = 0;
    for (long t : q.timestamps()) {
      if (t < q.cutoff()) count++;
    }
    return count;
  }

  static Integer fast(Query q) {
    int low = 0, high = q.timestamps().length;
    while (low < high) {
      int mid = (low + high) >>> 1;
      if (q.timestamps()[mid] < q.cutoff()) low = mid + 1;
      else high = mid;
    }
    return low;
  }
}
