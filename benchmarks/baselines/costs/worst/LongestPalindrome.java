import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Finds the length of the longest palindrome by expanding around each centre, whose worst case is
 * O(n^2) on one repeated letter.
 */
public class LongestPalindrome implements ProblemProvider {
  @Override
  public Problem<String, Integer> problem() {
    return Problem.<String, Integer>named("longest-palindrome")
        .workload("typical", (size, random) -> letters(size, random))
        .sizes(500, 2000)
        .reference(Contender.<String, Integer>of("subject", LongestPalindrome::solve).cost("O(n)"))
        .build();
  }

  static int solve(String text) {
    int best = 0;
    for (int centre = 0; centre < 2 * text.length() - 1; centre++) {
      int left = centre / 2, right = left + centre % 2;
      while (left >= 0 && right < text.length() && text.charAt(left) == text.charAt(right)) {
        left--;
        right++;
      }
      best = Math.max(best, right - left - 1);
    }
    return best;
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
