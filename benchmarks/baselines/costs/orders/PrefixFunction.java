import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/** Builds the Knuth-Morris-Pratt table of longest borders for a text. */
public class PrefixFunction implements ProblemProvider {
  @Override
  public Problem<String, int[]> problem() {
    return Problem.<String, int[]>named("prefix-function")
        .workload("typical", (size, random) -> letters(size, random))
        .sizes(1000, 10000)
        .reference(Contender.<String, int[]>of("subject", PrefixFunction::solve).cost("O(n)"))
        .build();
  }

  static int[] solve(String text) {
    int[] border = new int[text.length()];
    for (int i = 1, k = 0; i < text.length(); i++) {
      while (k > 0 && text.charAt(i) != text.charAt(k)) k = border[k - 1];
      if (text.charAt(i) == text.charAt(k)) k++;
      border[i] = k;
    }
    return border;
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
