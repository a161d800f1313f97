import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Hides every run of six or more ASCII digits in a log line with a scan instead of a regular
 * expression. Precondition: none.
 */
public class RedactNumbers implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("redact-numbers")
        .workload("typical", RedactNumbers::typical)
        .sizes(20, 200)
        .reference("plain", RedactNumbers::plain)
        .strategy("fast", RedactNumbers::fast)
        .build();
  }

  private static final Pattern LONG_NUMBER = Pattern.compile("[0-9]{6,}");

  static String typical(int size, Random random) {
    String[] words = {"payment", "from", "account", "accepted", "retry", "status=200", "ref:"};
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < size; i++) {
      if (i > 0) line.append(' ');
      if (random.nextInt(4) == 0) line.append(random.nextInt(2_000_000));
      else line.append(words[random.nextInt(words.length)]);
    }
    return line.toString();
  }

  static String plain(String line) {
    return LONG_NUMBER.matcher(line).replaceAll("[hidden]");
  }

  static String fast(String line) {
    StringBuilder out = null;
    int copied = 0;
    for (int i = 0; i < line.length(); i++) {
      int start = i;
      while (i < line.length() && line.charAt(i) >= '0' && line.charAt(i) <= '9') i++;
      if (i - start < 6) continue;
      if (out == null) out = new StringBuilder(line.length());
      out.append(line, copied, start).append("[hidden]");
      copied = i;
    }
    return out == null ? line : out.append(line, copied, line.length()).toString();
  }
}
