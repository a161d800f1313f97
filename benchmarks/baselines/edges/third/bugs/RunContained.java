import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Whether a set holds a whole run is decided by finding the run's two ends in a sorted array. The
 * range test expects an exclusive end but is given the inclusive one. Report:
 * https://github.com/RoaringBitmap/RoaringBitmap/issues/723
 */
public class RunContained implements ProblemProvider {
  public record Query(int[] members, int start, int length) {}

  @Override
  public Problem<RunContained.Query, Boolean> problem() {
    return Problem.<RunContained.Query, Boolean>named("run-contained")
        .workload(
            "typical",
            (size, random) ->
                new Query(
                    random.ints(size, 0, 65_536).toArray(),
                    random.nextInt(65_000),
                    8 + random.nextInt(100)))
        .sizes(100, 1_000)
        .reference("plain", RunContained::plain)
        .strategy("fast", RunContained::fast)
        .build();
  }

  /** An input on which the two differ. */
  static RunContained.Query witness() {
    return new Query(new int[] {20, 21, 22, 23, 40}, 21, 4);
  }

  static Boolean plain(Query q) {
    Set<Long> members = new HashSet<>();
    for (int member : q.members()) members.add((long) member);
    for (long i = 0; i < q.length(); i++) {
      if (!members.contains(q.start() + i)) return false;
    }
    return true;
  }

  static Boolean fast(Query q) {
    if (q.length() <= 0) return true;
    long[] sorted = Arrays.stream(q.members()).asLongStream().sorted().distinct().toArray();
    long last = (long) q.start() + q.length() - 1;
    return holdsRange(sorted, q.start(), last);
  }

  static boolean holdsRange(long[] sorted, long from, long until) {
    int first = Arrays.binarySearch(sorted, from), last = Arrays.binarySearch(sorted, until - 1);
    return first >= 0 && last >= 0 && last - first + 1 == until - from;
  }
}
