import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Finds the leftmost longest palindrome of chars with Manacher's algorithm instead of growing from
 * every centre. Precondition: none.
 */
public class LongestPalindrome implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("longest-palindrome")
        .workload("typical", LongestPalindrome::typical)
        .sizes(100, 1000)
        .reference("plain", LongestPalindrome::plain)
        .strategy("fast", LongestPalindrome::fast)
        .build();
  }

  static String typical(int size, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) text.append("ACGT".charAt(random.nextInt(4)));
    return text.toString();
  }

  static String plain(String text) {
    String best = "";
    for (int centre = 0; centre < 2 * text.length() - 1; centre++) {
      int left = centre / 2, right = (centre + 1) / 2;
      while (left >= 0 && right < text.length() && text.charAt(left) == text.charAt(right)) {
        left--;
        right++;
      }
      if (right - left - 1 > best.length()) best = text.substring(left + 1, right);
    }
    return best;
  }

  static String fast(String text) {
    // Even slots are the gaps between chars, so no separator character is needed.
    int slots = 2 * text.length() + 1, centre = 0, edge = 0, best = 0;
    int[] radius = new int[slots];
    for (int i = 0; i < slots; i++) {
      int r = i < edge ? Math.min(edge - i, radius[2 * centre - i]) : 0;
      while (i - r > 0 && i + r + 1 < slots) {
        int left = i - r - 1, right = i + r + 1;
        if ((left & 1) == 1 && text.charAt(left / 2) != text.charAt(right / 2)) break;
        r++;
      }
      radius[i] = r;
      if (i + r > edge) {
        centre = i;
        edge = i + r;
      }
      if (r > radius[best]) best = i;
    }
    return text.substring((best - radius[best]) / 2, (best + radius[best]) / 2);
  }
}
