import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;
import java.util.Arrays;

/**
 * Looks up UTC offsets through a cached interval that grows 19 days at a step whenever the far end
 * has the same offset. A change that is undone within one step goes unseen. Report:
 * https://github.com/oven-sh/bun/issues/42248
 */
public class OffsetCache implements ProblemProvider {
  @Override
  public Problem<Lookups, int[]> problem() {
    return Problem.<Lookups, int[]>named("offset-cache")
        .workload(
            "typical",
            (size, random) -> {
              String[] zones = {"Europe/Berlin", "America/New_York", "Asia/Tokyo"};
              long[] times = new long[size];
              for (int i = 0; i < size; i++)
                times[i] = 1_672_531_200L + random.nextInt(365 * 86_400);
              Arrays.sort(times);
              return new Lookups(zones[random.nextInt(zones.length)], times);
            })
        .sizes(100, 10_000)
        .reference("plain", OffsetCache::plain)
        .strategy("fast", OffsetCache::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Lookups witness() {
    long before = Instant.parse("2000-10-06T12:00:00Z").getEpochSecond();
    return new Lookups("America/Recife", new long[] {before, before + 5 * 86_400});
  }

  public record Lookups(String zone, long[] epochSeconds) {}

  static final long STEP = 19 * 86_400, LAST_CACHED = 8_640_000_000_000L;

  static int offset(ZoneRules rules, long time) {
    return rules.getOffset(Instant.ofEpochSecond(time)).getTotalSeconds();
  }

  static int[] plain(Lookups lookups) {
    ZoneRules rules = ZoneId.of(lookups.zone()).getRules();
    return Arrays.stream(lookups.epochSeconds()).mapToInt(time -> offset(rules, time)).toArray();
  }

  static int[] fast(Lookups lookups) {
    ZoneRules rules = ZoneId.of(lookups.zone()).getRules();
    long[] times = lookups.epochSeconds();
    int[] offsets = new int[times.length];
    long start = 0, end = 0;
    int cached = offset(rules, 0);
    for (int i = 0; i < times.length; i++) {
      long time = times[i];
      boolean near = time > end && time <= end + STEP && time < LAST_CACHED;
      if (near && offset(rules, end + STEP) == cached) {
        end += STEP;
      } else if (time < start || time > end) {
        start = end = time;
        cached = offset(rules, time);
      }
      offsets[i] = cached;
    }
    return offsets;
  }
}
