import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Formats the times of log events and reuses the last text while the millisecond stays the same.
 * With a finer format, later events of that millisecond get the digits of the first. Report:
 * https://github.com/apache/logging-log4j2/pull/576
 */
public class EventStamps implements ProblemProvider {
  @Override
  public Problem<Events, List<String>> problem() {
    return Problem.<Events, List<String>>named("event-stamps")
        .workload(
            "typical",
            (size, random) -> {
              List<Instant> times = new ArrayList<>();
              Instant now = Instant.parse("2023-05-01T08:00:00Z");
              for (int i = 0; i < size; i++) {
                now = now.plusMillis(random.nextInt(20));
                times.add(now);
              }
              return new Events(3, times);
            })
        .sizes(100, 10_000)
        .reference("plain", EventStamps::plain)
        .strategy("fast", EventStamps::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Events witness() {
    Instant first = Instant.parse("2021-09-01T10:00:00.123100Z");
    return new Events(6, List.of(first, first.plusNanos(250_000)));
  }

  public record Events(int fractionDigits, List<Instant> times) {}

  static DateTimeFormatter format(Events events) {
    return new DateTimeFormatterBuilder()
        .appendInstant(events.fractionDigits())
        .toFormatter(Locale.ROOT);
  }

  static List<String> plain(Events events) {
    return events.times().stream().map(format(events)::format).toList();
  }

  static List<String> fast(Events events) {
    DateTimeFormatter format = format(events);
    List<String> stamps = new ArrayList<>(events.times().size());
    long second = 0;
    int milli = -1;
    String text = null;
    for (Instant time : events.times()) {
      if (time.getEpochSecond() != second || time.getNano() / 1_000_000 != milli) {
        second = time.getEpochSecond();
        milli = time.getNano() / 1_000_000;
        text = format.format(time);
      }
      stamps.add(text);
    }
    return stamps;
  }
}
