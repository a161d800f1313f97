package dev.bakeoff.core.internal.cost;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.text.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An order of growth: {@code base^n n^power (log n)^logs (log log n)^logLogs}.
 *
 * @param base 1 for a polynomial, and infinite for n!
 */
public record Order(double base, double power, int logs, int logLogs) {
  public static final Order CONSTANT = new Order(1, 0, 0, 0);
  public static final Order FACTORIAL = new Order(Double.POSITIVE_INFINITY, 0, 0, 0);

  private static final Map<String, String> WORDS =
      Map.of(
          "constant",
          "1",
          "logarithmic",
          "log n",
          "linear",
          "n",
          "linearithmic",
          "n log n",
          "quadratic",
          "n^2",
          "cubic",
          "n^3");

  /** What stands in the first O(...), which may hold one more level of brackets. */
  private static final Pattern BIG_O =
      Pattern.compile("(?:\\bo|\u03b8|theta)\\s*\\(((?:[^()]|\\([^()]*\\))*)\\)");

  private static final String NUMBER = "\\d{1,4}(?:\\.\\d{1,4})?";
  private static final Pattern FACTOR =
      Pattern.compile(
          "(?<logLog>loglogn)|\\(logn\\)\\^(?<after>\\d)|log(?:\\^(?<logs>\\d))?n|(?<root>sqrtn)|(?<factorial>n!)"
              + "|(?<base>"
              + NUMBER
              + ")\\^n|(?<n>n)(?:\\^(?<power>"
              + NUMBER
              + "))?|"
              + NUMBER);

  public static Order of(double power, int logs) {
    return new Order(1, power, logs, 0);
  }

  /** Reads "O(n log n)", "n^2", "quadratic" and the like. Nothing if it names anything but n. */
  public static Optional<Order> parse(String text) {
    String lower = text.strip().toLowerCase(Locale.ROOT);
    Matcher bigO = BIG_O.matcher(Words.cut(lower, 200));
    String formula =
        (bigO.find() ? bigO.group(1) : WORDS.getOrDefault(lower, lower))
            .replace("**", "^")
            .replace("\u00b2", "^2")
            .replace("\u00b3", "^3")
            .replace("\u221a", "sqrt")
            .replaceAll("\\b(lg|ln)(?=\\b|n)|log_?2", "log")
            .replaceAll("[\\s*\u00b7\u00d7]", "")
            .replace("(n)", "n");
    List<Optional<Order>> terms = Stream.of(formula.split("\\+", -1)).map(Order::product).toList();
    return terms.contains(Optional.<Order>empty())
        ? Optional.empty()
        : terms.stream().map(Optional::orElseThrow).reduce((a, b) -> a.isAbove(b) ? a : b);
  }

  private static Optional<Order> product(String term) {
    double base = 1;
    double power = 0;
    int logs = 0;
    int logLogs = 0;
    Matcher factor = FACTOR.matcher(term);
    for (int at = 0; at == 0 || at < term.length(); at = factor.end()) {
      if (!factor.region(at, term.length()).lookingAt()) {
        return Optional.empty();
      } else if (factor.group("logLog") != null) {
        logLogs++;
      } else if (factor.group().contains("log")) {
        logs +=
            Integer.parseInt(
                requireNonNullElse(
                    factor.group("after"), requireNonNullElse(factor.group("logs"), "1")));
      } else if (factor.group("root") != null) {
        power += 0.5;
      } else if (factor.group("factorial") != null) {
        base = FACTORIAL.base;
      } else if (factor.group("base") != null) {
        base *= Double.parseDouble(factor.group("base"));
      } else if (factor.group("n") != null) {
        power += Double.parseDouble(requireNonNullElse(factor.group("power"), "1"));
      } else if (at > 0) {
        return Optional.empty(); // "n2" is a slip for a power, and no multiple of n.
      }
    }
    return base < 1 ? Optional.empty() : Optional.of(new Order(base, power, logs, logLogs));
  }

  public boolean isExponential() {
    return base > 1;
  }

  public boolean isAbove(Order other) {
    return Comparator.comparingDouble(Order::base)
            .thenComparingDouble(Order::power)
            .thenComparingInt(Order::logs)
            .thenComparingInt(Order::logLogs)
            .compare(this, other)
        > 0;
  }

  @Override
  public String toString() {
    if (Double.isInfinite(base)) {
      return "n!";
    }
    String factors =
        Stream.of(
                power == 0 ? "" : power == 0.5 ? "sqrt n" : power == 1 ? "n" : "n^" + plain(power),
                logs == 0 ? "" : logs == 1 ? "log n" : "log^" + logs + " n",
                logLogs == 0 ? "" : "log log n",
                isExponential() ? plain(base) + "^n" : "")
            .filter(factor -> !factor.isEmpty())
            .collect(Collectors.joining(" "));
    return factors.isEmpty() ? "1" : factors;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
