import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Locale;

/**
 * Writes the digits of HH:mm:ss directly instead of calling String.format. Precondition: the value
 * is a second of the day, 0 to 86399.
 */
public class ClockTime implements ProblemProvider {
  @Override
  public Problem<Integer, String> problem() {
    return Problem.<Integer, String>named("clock-time")
        .workload("typical", random -> random.nextInt(86_400))
        .reference("plain", ClockTime::plain)
        .strategy("fast", ClockTime::fast)
        .build();
  }

  static String plain(Integer seconds) {
    return String.format(
        Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }

  static String fast(Integer seconds) {
    int h = seconds / 3600, m = seconds / 60 % 60, s = seconds % 60;
    return new String(
        new char[] {
          (char) ('0' + h / 10), (char) ('0' + h % 10), ':',
          (char) ('0' + m / 10), (char) ('0' + m % 10), ':',
          (char) ('0' + s / 10), (char) ('0' + s % 10)
        });
  }
}
