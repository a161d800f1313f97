import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Scans once instead of using a regular expression to collapse runs of whitespace. Precondition:
 * none.
 */
public class CollapseSpaces implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("collapse-spaces")
        .workload(
            "typical",
            (size, random) -> {
              String[] words = {"the", "quick", "order", "was", "shipped", "on", "Monday,", "42"};
              String[] gaps = {" ", " ", " ", "  ", "\t", "\n"};
              StringBuilder text = new StringBuilder();
              for (int i = 0; i < size; i++) {
                text.append(words[random.nextInt(words.length)])
                    .append(gaps[random.nextInt(gaps.length)]);
              }
              return text.toString();
            })
        .sizes(10, 100, 1000)
        .reference("plain", CollapseSpaces::plain)
        .strategy("fast", CollapseSpaces::fast)
        .build();
  }

  static String plain(String s) {
    return s.replaceAll("\\s+", " ");
  }

  static String fast(String s) {
    StringBuilder out = new StringBuilder(s.length());
    boolean inGap = false;
    for (int i = 0; i < s.length(); i++) {
      char c = s.charAt(i);
      boolean space = c == ' ' || (c >= '\t' && c <= '\r');
      if (!space) out.append(c);
      else if (!inGap) out.append(' ');
      inGap = space;
    }
    return out.toString();
  }
}
