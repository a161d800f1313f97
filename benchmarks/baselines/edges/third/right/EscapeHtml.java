import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Escapes in one pass, and returns the same string when nothing needs escaping. Precondition: none.
 */
public class EscapeHtml implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("escape-html")
        .workload(
            "typical",
            (size, random) -> {
              String alphabet = "abcdefghijklmnopqrstuvwxyz     .,<>&\"";
              StringBuilder text = new StringBuilder();
              for (int i = 0; i < size; i++)
                text.append(alphabet.charAt(random.nextInt(alphabet.length())));
              return text.toString();
            })
        .sizes(10, 100, 1000)
        .reference("plain", EscapeHtml::plain)
        .strategy("fast", EscapeHtml::fast)
        .build();
  }

  static String plain(String s) {
    return s.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  static String fast(String s) {
    StringBuilder out = null;
    int from = 0;
    for (int i = 0; i < s.length(); i++) {
      String entity =
          switch (s.charAt(i)) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            default -> null;
          };
      if (entity == null) continue;
      if (out == null) out = new StringBuilder(s.length() + 16);
      out.append(s, from, i).append(entity);
      from = i + 1;
    }
    return out == null ? s : out.append(s, from, s.length()).toString();
  }
}
