import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/** Reverses a text by adding one character at a time to a String with +=. */
public class ReverseByConcatenation implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("reverse-by-concatenation")
        .workload("typical", (size, random) -> letters(size, random))
        .sizes(500, 2000)
        .reference(
            Contender.<String, String>of("subject", ReverseByConcatenation::solve).cost("O(n^2)"))
        .build();
  }

  static String solve(String text) {
    String reversed = "";
    for (int i = text.length() - 1; i >= 0; i--) reversed += text.charAt(i);
    return reversed;
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
