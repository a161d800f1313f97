import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * Common timestamps bypass the general parser and are read field by field. A fraction of fewer than
 * three digits is taken as a count of milliseconds without scaling. Report:
 * https://github.com/iamkun/dayjs/pull/3167
 */
public class TimestampParse implements ProblemProvider {
  @Override
  public Problem<String, Long> problem() {
    return Problem.<String, Long>named("timestamp-parse")
        .workload(
            "typical",
            random ->
                DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT)
                    .withZone(ZoneOffset.UTC)
                    .format(Instant.ofEpochMilli(random.nextLong(1_800_000_000_000L))))
        .reference("plain", TimestampParse::plain)
        .strategy("fast", TimestampParse::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "2021-08-14T09:30:12.25";
  }

  static final String SHAPE = "0000-00-00T00:00:00.000000000";

  static Long plain(String text) {
    return LocalDateTime.parse(text).toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  static Long fast(String text) {
    int n = text.length();
    if (n < 19 || n == 20 || n > SHAPE.length()) return plain(text);
    for (int i = 0; i < n; i++) {
      char c = text.charAt(i), wanted = SHAPE.charAt(i);
      if (wanted == '0' ? c < '0' || c > '9' : c != wanted) return plain(text);
    }
    LocalDateTime time =
        LocalDateTime.of(
            digits(text, 0, 4),
            digits(text, 5, 7),
            digits(text, 8, 10),
            digits(text, 11, 13),
            digits(text, 14, 16),
            digits(text, 17, 19));
    return time.toEpochSecond(ZoneOffset.UTC) * 1000 + digits(text, 20, Math.min(n, 23));
  }

  static int digits(String text, int from, int to) {
    int value = 0;
    for (int i = from; i < to; i++) value = value * 10 + text.charAt(i) - '0';
    return value;
  }
}
