import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The writer reserves room once, at four characters for each input character, and then writes
 * unchecked. Control characters take six, so a long string full of them overruns the buffer.
 * Report: https://github.com/alibaba/fastjson2/issues/3209
 */
public class JsonQuote implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("json-quote")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> word(6, random))
                    .limit(size)
                    .collect(Collectors.joining(" ", "\"", "\"\n")))
        .sizes(10, 1_000)
        .reference("plain", JsonQuote::plain)
        .strategy("fast", JsonQuote::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "\1".repeat(1500);
  }

  static final String SPECIAL = "\"\\\n\r\t", LETTERS = "\"\\nrt", HEX = "0123456789abcdef";

  static String plain(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      int special = SPECIAL.indexOf(c);
      if (special >= 0) out.append('\\').append(LETTERS.charAt(special));
      else if (c < 32) out.append('\\').append(String.format("u%04x", (int) c));
      else out.append(c);
    }
    return out.append('"').toString();
  }

  static String fast(String text) {
    char[] out = new char[Math.max(8192, text.length() * 4 + 2)];
    int at = 0;
    out[at++] = '"';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 32 && c != '"' && c != '\\') {
        out[at++] = c;
        continue;
      }
      out[at++] = '\\';
      int special = SPECIAL.indexOf(c);
      if (special >= 0) {
        out[at++] = LETTERS.charAt(special);
      } else {
        out[at++] = 'u';
        for (int shift = 12; shift >= 0; shift -= 4) out[at++] = HEX.charAt(c >> shift & 15);
      }
    }
    out[at++] = '"';
    return new String(out, 0, at);
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
