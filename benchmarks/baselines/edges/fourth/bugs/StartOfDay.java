import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;

/**
 * Rounds timestamps down to midnight UTC, turning the calendar date back into seconds with a short
 * formula in place of the library call. The formula counts a leap day from the first of January, so
 * January and February of leap years come out a day late. Report:
 * https://github.com/RediSearch/RediSearch/issues/4393
 */
public class StartOfDay implements ProblemProvider {
  @Override
  public Problem<long[], long[]> problem() {
    return Problem.<long[], long[]>named("start-of-day")
        .workload(
            "typical",
            (size, random) -> {
              long[] times = new long[size];
              for (int i = 0; i < size; i++)
                times[i] = 1_672_531_200L + random.nextInt(365 * 86_400);
              return times;
            })
        .sizes(100, 10_000)
        .reference("plain", StartOfDay::plain)
        .strategy("fast", StartOfDay::fast)
        .build();
  }

  /** An input on which the two differ. */
  static long[] witness() {
    return new long[] {Instant.parse("2024-01-15T09:30:00Z").getEpochSecond()};
  }

  static final int[] DAYS_BEFORE = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};

  static LocalDate date(long time) {
    return LocalDate.ofInstant(Instant.ofEpochSecond(time), ZoneOffset.UTC);
  }

  static long midnight(LocalDate date) {
    return date.atStartOfDay(ZoneOffset.UTC).toEpochSecond();
  }

  static long[] plain(long[] times) {
    return Arrays.stream(times).map(time -> midnight(date(time))).toArray();
  }

  static long[] fast(long[] times) {
    long[] starts = new long[times.length];
    for (int i = 0; i < times.length; i++) {
      LocalDate date = date(times[i]);
      int years = date.getYear() - 1970;
      if (years < 0 || years >= 130) {
        starts[i] = midnight(date);
        continue;
      }
      int inYear = DAYS_BEFORE[date.getMonthValue() - 1] + date.getDayOfMonth() - 1;
      starts[i] = 86_400L * (365 * years + (years + 2) / 4 + inYear);
    }
    return starts;
  }
}
