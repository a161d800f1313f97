import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.LocalDate;

/**
 * Reads the fields of a date at fixed positions instead of using a formatter. Precondition: the
 * text is a valid yyyy-MM-dd date.
 */
public class ParseIsoDate implements ProblemProvider {
  @Override
  public Problem<String, LocalDate> problem() {
    return Problem.<String, LocalDate>named("parse-iso-date")
        .workload(
            "typical",
            random -> LocalDate.of(2000, 1, 1).plusDays(random.nextInt(11_000)).toString())
        .reference("plain", ParseIsoDate::plain)
        .strategy("fast", ParseIsoDate::fast)
        .build();
  }

  static LocalDate plain(String s) {
    return LocalDate.parse(s);
  }

  static LocalDate fast(String s) {
    return LocalDate.of(two(s, 0) * 100 + two(s, 2), two(s, 5), two(s, 8));
  }

  private static int two(String s, int at) {
    return (s.charAt(at) - '0') * 10 + (s.charAt(at + 1) - '0');
  }
}
