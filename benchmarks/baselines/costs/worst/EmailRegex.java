import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Validates an email address with a backtracking regular expression, whose worst case is O(n^2) on
 * a text of many @ signs and no dot.
 */
public class EmailRegex implements ProblemProvider {
  @Override
  public Problem<String, Boolean> problem() {
    return Problem.<String, Boolean>named("email-regex")
        .workload(
            "typical",
            (size, random) ->
                letters(1 + size / 2, random) + "@" + letters(1 + size / 2, random) + ".com")
        .sizes(500, 2000)
        .reference(Contender.<String, Boolean>of("subject", EmailRegex::solve).cost("O(n)"))
        .build();
  }

  static boolean solve(String text) {
    return Pattern.matches("\\S+@\\S+\\.\\S+", text);
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
