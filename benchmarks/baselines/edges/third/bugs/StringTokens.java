import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The end of a JSON string is found by jumping from quote to quote and looking back one character.
 * A string that ends in an escaped backslash is taken to go on. Report:
 * https://github.com/WebAssembly/binaryen/pull/7545
 */
public class StringTokens implements ProblemProvider {
  @Override
  public Problem<String, List<String>> problem() {
    return Problem.<String, List<String>>named("string-tokens")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> '"' + word(8, random) + '"')
                    .limit(size)
                    .collect(Collectors.joining(",", "[", "]")))
        .sizes(10, 100)
        .reference("plain", StringTokens::plain)
        .strategy("fast", StringTokens::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "[\"dir\\\\\",\"file\"]";
  }

  static List<String> plain(String json) {
    List<String> tokens = new ArrayList<>();
    for (int i = 0; i < json.length(); i++) {
      if (json.charAt(i) != '"') continue;
      int start = ++i;
      while (i < json.length() && json.charAt(i) != '"') i += json.charAt(i) == '\\' ? 2 : 1;
      if (i >= json.length()) throw new IllegalArgumentException("unterminated string");
      tokens.add(json.substring(start, i));
    }
    return tokens;
  }

  static List<String> fast(String json) {
    List<String> tokens = new ArrayList<>();
    int open = json.indexOf('"');
    while (open >= 0) {
      int close = json.indexOf('"', open + 1);
      while (close >= 0 && json.charAt(close - 1) == '\\') close = json.indexOf('"', close + 1);
      if (close < 0) throw new IllegalArgumentException("unterminated string");
      tokens.add(json.substring(open + 1, close));
      open = json.indexOf('"', close + 1);
    }
    return tokens;
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
