import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;
import java.util.Arrays;

/**
 * A timestamp formatter keeps the zone offset until the time leaves the span between two
 * transitions. It assumes that a zone with transitions always has one before and one after. Report:
 * https://github.com/logfellow/logstash-logback-encoder/pull/795
 */
public class LogOffsets implements ProblemProvider {
  public record Batch(String zone, long[] millis) {}

  @Override
  public Problem<LogOffsets.Batch, int[]> problem() {
    return Problem.<LogOffsets.Batch, int[]>named("log-offsets")
        .workload(
            "typical",
            (size, random) ->
                new Batch(
                    "Europe/Brussels",
                    random.longs(size, 1_700_000_000_000L, 1_700_086_400_000L).sorted().toArray()))
        .sizes(10, 100)
        .reference("plain", LogOffsets::plain)
        .strategy("fast", LogOffsets::fast)
        .build();
  }

  /** An input on which the two differ. */
  static LogOffsets.Batch witness() {
    return new Batch("Asia/Tokyo", new long[] {1_700_000_000_000L});
  }

  static int[] plain(Batch batch) {
    ZoneRules rules = ZoneId.of(batch.zone()).getRules();
    return Arrays.stream(batch.millis())
        .mapToInt(t -> rules.getOffset(Instant.ofEpochMilli(t)).getTotalSeconds())
        .toArray();
  }

  static int[] fast(Batch batch) {
    ZoneRules rules = ZoneId.of(batch.zone()).getRules();
    int[] offsets = new int[batch.millis().length];
    long from = 0, until = 0;
    int offset = 0;
    for (int i = 0; i < offsets.length; i++) {
      long second = Math.floorDiv(batch.millis()[i], 1000);
      if (second < from || second >= until) {
        Instant now = Instant.ofEpochSecond(second);
        offset = rules.getOffset(now).getTotalSeconds();
        boolean fixed = rules.isFixedOffset();
        from =
            fixed ? Long.MIN_VALUE : rules.previousTransition(now.plusSeconds(1)).toEpochSecond();
        until = fixed ? Long.MAX_VALUE : rules.nextTransition(now).toEpochSecond();
      }
      offsets[i] = offset;
    }
    return offsets;
  }
}
