import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Intersects two posting lists by merging instead of hashing. Precondition: both are sorted and
 * hold no repeats.
 */
public class CommonPostings implements ProblemProvider {
  @Override
  public Problem<Postings, int[]> problem() {
    return Problem.<Postings, int[]>named("common-postings")
        .workload(
            "typical",
            (size, random) ->
                new Postings(
                    random.ints(size, 0, 4 * size + 1).distinct().sorted().toArray(),
                    random.ints(size, 0, 4 * size + 1).distinct().sorted().toArray()))
        .sizes(10, 100, 1000)
        .reference("plain", CommonPostings::plain)
        .strategy("fast", CommonPostings::fast)
        .build();
  }

  public record Postings(int[] left, int[] right) {}

  static int[] plain(Postings p) {
    Set<Integer> right = new HashSet<>();
    for (int id : p.right()) right.add(id);
    return Arrays.stream(p.left()).filter(right::contains).toArray();
  }

  static int[] fast(Postings p) {
    int[] a = p.left(), b = p.right(), out = new int[Math.min(a.length, b.length)];
    int i = 0, j = 0, n = 0;
    while (i < a.length && j < b.length) {
      if (a[i] < b[j]) i++;
      else if (a[i] > b[j]) j++;
      else {
        out[n++] = a[i++];
        j++;
      }
    }
    return Arrays.copyOf(out, n);
  }
}
