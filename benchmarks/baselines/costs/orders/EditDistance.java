import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.stream.IntStream;

/** Finds the Levenshtein distance between two texts of n letters by dynamic programming. */
public class EditDistance implements ProblemProvider {
  @Override
  public Problem<Pair, Integer> problem() {
    return Problem.<Pair, Integer>named("edit-distance")
        .workload(
            "typical", (size, random) -> new Pair(letters(size, random), letters(size, random)))
        .sizes(100, 400)
        .reference(Contender.<Pair, Integer>of("subject", EditDistance::solve).cost("O(n^2)"))
        .build();
  }

  public record Pair(String a, String b) {}

  static int solve(Pair pair) {
    String a = pair.a(), b = pair.b();
    int[] above = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, 1 + Math.min(above[j], row[j - 1]));
      }
      above = row;
    }
    return above[b.length()];
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
