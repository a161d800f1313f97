import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/**
 * Timestamps are truncated to the minute with a division and a multiplication instead of calendar
 * code. The division rounds towards zero, which moves times before 1970 forwards. Report:
 * https://github.com/apache/datafusion/pull/18356
 */
public class MinuteFloor implements ProblemProvider {
  @Override
  public Problem<long[], long[]> problem() {
    return Problem.<long[], long[]>named("minute-floor")
        .workload(
            "typical",
            (size, random) -> random.longs(size, 1_600_000_000_000L, 1_700_000_000_000L).toArray())
        .sizes(10, 1_000)
        .reference("plain", MinuteFloor::plain)
        .strategy("fast", MinuteFloor::fast)
        .build();
  }

  /** An input on which the two differ. */
  static long[] witness() {
    return new long[] {-86_412_345L};
  }

  static long[] plain(long[] millis) {
    long[] out = new long[millis.length];
    for (int i = 0; i < out.length; i++) {
      out[i] =
          Instant.ofEpochMilli(millis[i])
              .atOffset(ZoneOffset.UTC)
              .truncatedTo(ChronoUnit.MINUTES)
              .toInstant()
              .toEpochMilli();
    }
    return out;
  }

  static long[] fast(long[] millis) {
    long[] out = new long[millis.length];
    for (int i = 0; i < out.length; i++) out[i] = millis[i] / 60_000 * 60_000;
    return out;
  }
}
