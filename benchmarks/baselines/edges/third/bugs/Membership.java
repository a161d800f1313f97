import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Membership in a set with a narrow range is answered from a table. The offset into the table is
 * computed in the narrow type of the values, where it can wrap. Report:
 * https://github.com/numpy/numpy/issues/22877
 */
public class Membership implements ProblemProvider {
  public record Query(byte[] values, int[] wanted) {}

  @Override
  public Problem<Membership.Query, boolean[]> problem() {
    return Problem.<Membership.Query, boolean[]>named("membership")
        .workload(
            "typical",
            (size, random) -> {
              byte[] codes = new byte[size];
              for (int i = 0; i < size; i++) codes[i] = (byte) random.nextInt(100);
              return new Query(codes, random.ints(10, 0, 100).toArray());
            })
        .sizes(10, 1_000)
        .reference("plain", Membership::plain)
        .strategy("fast", Membership::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Membership.Query witness() {
    return new Query(new byte[] {90}, new int[] {-70, 90});
  }

  static boolean[] plain(Query q) {
    boolean[] found = new boolean[q.values().length];
    for (int i = 0; i < found.length; i++) {
      for (int candidate : q.wanted()) found[i] |= candidate == q.values()[i];
    }
    return found;
  }

  static boolean[] fast(Query q) {
    if (q.wanted().length == 0) return plain(q);
    int min = Arrays.stream(q.wanted()).min().getAsInt();
    int max = Arrays.stream(q.wanted()).max().getAsInt();
    if ((long) max - min > 4096) return plain(q);
    boolean[] table = new boolean[max - min + 1];
    for (int candidate : q.wanted()) table[candidate - min] = true;
    boolean[] found = new boolean[q.values().length];
    for (int i = 0; i < found.length; i++) {
      byte value = q.values()[i];
      if (value < min || value > max) continue;
      value -= min;
      found[i] = table[Math.floorMod(value, table.length)];
    }
    return found;
  }
}
