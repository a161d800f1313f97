import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Keeps the label values that a regular expression matches whole. A pattern of literals between
 * wildcards becomes a search for the literals in order. A capturing group splits one literal into
 * several, and text is then allowed between them. Report:
 * https://github.com/prometheus/prometheus/issues/18896
 */
public class LabelSelector implements ProblemProvider {
  @Override
  public Problem<Selector, List<String>> problem() {
    return Problem.<Selector, List<String>>named("label-selector")
        .workload(
            "typical",
            (size, random) -> {
              String[] patterns = {".*api.*", ".*-prod-.*", ".*web.*eu.*", "(api|web)-.*"};
              String[] services = {"api", "web", "db", "queue"};
              String[] stages = {"prod-eu", "prod-us", "test-eu"};
              List<String> values = new ArrayList<>();
              for (int i = 0; i < size; i++) {
                String service = services[random.nextInt(services.length)];
                values.add(service + "-" + stages[random.nextInt(stages.length)] + "-" + i);
              }
              return new Selector(patterns[random.nextInt(patterns.length)], values);
            })
        .sizes(100, 10_000)
        .reference("plain", LabelSelector::plain)
        .strategy("fast", LabelSelector::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Selector witness() {
    return new Selector(".*-(prod)-.*", List.of("api-production-7"));
  }

  public record Selector(String pattern, List<String> values) {}

  static List<String> plain(Selector selector) {
    Pattern pattern = Pattern.compile(selector.pattern(), Pattern.DOTALL);
    return selector.values().stream().filter(pattern.asMatchPredicate()).toList();
  }

  static List<String> fast(Selector selector) {
    List<String> literals = literals(selector.pattern());
    if (literals == null) return plain(selector);
    return selector.values().stream().filter(value -> inOrder(value, literals)).toList();
  }

  /** The literals between a leading and a trailing wildcard, or null for any other shape. */
  static List<String> literals(String pattern) {
    if (pattern.length() < 4 || !pattern.startsWith(".*") || !pattern.endsWith(".*")) return null;
    String middle = pattern.substring(2, pattern.length() - 2);
    List<String> literals = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    for (int i = 0; i < middle.length(); i++) {
      char c = middle.charAt(i);
      if (c == '(' || c == ')' || middle.startsWith(".*", i)) {
        literals.add(run.toString());
        run.setLength(0);
        if (c == '.') i++;
      } else if (c == '\\' && i + 1 < middle.length() && special(middle.charAt(i + 1))) {
        run.append(middle.charAt(++i));
      } else if (c < 0x80 && !special(c)) {
        run.append(c);
      } else {
        return null;
      }
    }
    literals.add(run.toString());
    return literals;
  }

  static boolean special(char c) {
    return "\\.*+?|^$()[]{}".indexOf(c) >= 0;
  }

  static boolean inOrder(String value, List<String> literals) {
    int from = 0;
    for (String literal : literals) {
      int at = value.indexOf(literal, from);
      if (at < 0) return false;
      from = at + literal.length();
    }
    return true;
  }
}
