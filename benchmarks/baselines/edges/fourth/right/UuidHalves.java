import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.UUID;

/**
 * Turns UUID strings into pairs of longs by reading the digits at fixed positions. Precondition:
 * each string is a UUID in the canonical 36-character form, in either case.
 */
public class UuidHalves implements ProblemProvider {
  @Override
  public Problem<String[], long[]> problem() {
    return Problem.<String[], long[]>named("uuid-halves")
        .workload("typical", UuidHalves::typical)
        .sizes(50, 500)
        .reference("plain", UuidHalves::plain)
        .strategy("fast", UuidHalves::fast)
        .build();
  }

  static String[] typical(int size, Random random) {
    String[] ids = new String[size];
    for (int i = 0; i < size; i++)
      ids[i] = new UUID(random.nextLong(), random.nextLong()).toString();
    return ids;
  }

  static long[] plain(String[] ids) {
    long[] halves = new long[ids.length * 2];
    for (int i = 0; i < ids.length; i++) {
      String digits = ids[i].replace("-", "");
      halves[2 * i] = Long.parseUnsignedLong(digits.substring(0, 16), 16);
      halves[2 * i + 1] = Long.parseUnsignedLong(digits.substring(16), 16);
    }
    return halves;
  }

  static long[] fast(String[] ids) {
    long[] halves = new long[ids.length * 2];
    for (int i = 0; i < ids.length; i++) {
      String id = ids[i];
      halves[2 * i] = field(id, 0, 8) << 32 | field(id, 9, 13) << 16 | field(id, 14, 18);
      halves[2 * i + 1] = field(id, 19, 23) << 48 | field(id, 24, 36);
    }
    return halves;
  }

  private static long field(String id, int from, int to) {
    long value = 0;
    for (int i = from; i < to; i++) {
      int c = id.charAt(i);
      value = value << 4 | ((c & 15) + 9 * (c >> 6));
    }
    return value;
  }
}
