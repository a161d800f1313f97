import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills the placeholders of a mail template with indexOf instead of a regular expression. Unknown
 * names become empty text. Precondition: every opening brace starts a well-formed placeholder such
 * as {name}.
 */
public class TemplateFill implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("template-fill")
        .workload("typical", TemplateFill::typical)
        .sizes(20, 200)
        .reference("plain", TemplateFill::plain)
        .strategy("fast", TemplateFill::fast)
        .build();
  }

  private static final Map<String, String> VALUES =
      Map.of("name", "Amara", "city", "Porto", "order", "A-20417", "total", "38.50");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)\\}");

  static String typical(int size, Random random) {
    String[] words = {"Dear", "your", "parcel", "ships", "to", "today,", "thanks."};
    String[] names = {"name", "city", "order", "total", "coupon"};
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) {
      if (i > 0) text.append(' ');
      if (random.nextInt(5) == 0) text.append("{" + names[random.nextInt(names.length)] + "}");
      else text.append(words[random.nextInt(words.length)]);
    }
    return text.toString();
  }

  static String plain(String template) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(match -> Matcher.quoteReplacement(VALUES.getOrDefault(match.group(1), "")));
  }

  static String fast(String template) {
    StringBuilder out = new StringBuilder(template.length() + 16);
    int from = 0;
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
      int close = template.indexOf('}', open);
      String name = template.substring(open + 1, close);
      out.append(template, from, open).append(VALUES.getOrDefault(name, ""));
      from = close + 1;
    }
    return out.append(template, from, template.length()).toString();
  }
}
