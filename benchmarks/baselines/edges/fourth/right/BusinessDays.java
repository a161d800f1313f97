import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Random;

/**
 * Counts the weekdays from a start date up to, but not including, an end date by whole weeks
 * instead of day by day. Precondition: the end is not before the start.
 */
public class BusinessDays implements ProblemProvider {
  @Override
  public Problem<BusinessDays.Span, Long> problem() {
    return Problem.<BusinessDays.Span, Long>named("business-days")
        .workload("typical", BusinessDays::typical)
        .sizes(30, 700)
        .reference("plain", BusinessDays::plain)
        .strategy("fast", BusinessDays::fast)
        .build();
  }

  public record Span(LocalDate start, LocalDate end) {}

  static Span typical(int size, Random random) {
    LocalDate start = LocalDate.of(2020, 1, 1).plusDays(random.nextInt(2000));
    return new Span(start, start.plusDays(size + random.nextInt(7)));
  }

  static long plain(Span span) {
    long count = 0;
    for (LocalDate day = span.start(); day.isBefore(span.end()); day = day.plusDays(1)) {
      DayOfWeek weekday = day.getDayOfWeek();
      if (weekday != DayOfWeek.SATURDAY && weekday != DayOfWeek.SUNDAY) count++;
    }
    return count;
  }

  static long fast(Span span) {
    return weekdaysBefore(span.end()) - weekdaysBefore(span.start());
  }

  private static long weekdaysBefore(LocalDate date) {
    long sinceMonday = date.toEpochDay() + 3; // The epoch fell on a Thursday.
    return Math.floorDiv(sinceMonday, 7) * 5 + Math.min(5, Math.floorMod(sinceMonday, 7));
  }
}
