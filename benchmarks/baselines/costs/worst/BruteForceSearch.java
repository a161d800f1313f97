import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Tries a needle of about n/10 letters at every position of a text, whose worst case is O(n^2) on
 * the text aaa...a and the needle aa...ab.
 */
public class BruteForceSearch implements ProblemProvider {
  @Override
  public Problem<Search, Integer> problem() {
    return Problem.<Search, Integer>named("brute-force-search")
        .workload(
            "typical",
            (size, random) -> new Search(letters(size, random), letters(1 + size / 10, random)))
        .sizes(500, 2000)
        .reference(Contender.<Search, Integer>of("subject", BruteForceSearch::solve).cost("O(n)"))
        .build();
  }

  public record Search(String text, String needle) {}

  static int solve(Search search) {
    String text = search.text(), needle = search.needle();
    for (int start = 0; start + needle.length() <= text.length(); start++) {
      int k = 0;
      while (k < needle.length() && text.charAt(start + k) == needle.charAt(k)) k++;
      if (k == needle.length()) return start;
    }
    return -1;
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
