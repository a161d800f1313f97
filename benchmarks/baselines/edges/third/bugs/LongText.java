import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Locale;

/**
 * A hand-written digit loop replaces the library's formatter. It negates negative numbers first,
 * which does nothing to the most negative one. Report:
 * https://github.com/client9/stringencoders/issues/7
 */
public class LongText implements ProblemProvider {
  @Override
  public Problem<Long, String> problem() {
    return Problem.<Long, String>named("long-text")
        .workload("typical", random -> random.nextLong())
        .reference("plain", LongText::plain)
        .strategy("fast", LongText::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Long witness() {
    return Long.MIN_VALUE;
  }

  static String plain(Long number) {
    return String.format(Locale.ROOT, "%d", number.longValue());
  }

  static String fast(Long number) {
    char[] out = new char[20];
    int at = out.length;
    long rest = number < 0 ? -number : number;
    do {
      out[--at] = (char) ('0' + rest % 10);
      rest /= 10;
    } while (rest != 0);
    if (number < 0) out[--at] = '-';
    return new String(out, at, out.length - at);
  }
}
