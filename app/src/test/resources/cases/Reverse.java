import dev.bakeoff.core.*;
import java.util.*;

public class Reverse implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("reverse")
        .workload("letters", Reverse::letters)
        .sizes(10, 1_000)
        .reference("builder", s -> new StringBuilder(s).reverse().toString())
        .strategy(
            "by-char",
            s -> {
              char[] out = new char[s.length()];
              for (int i = 0; i < out.length; i++) out[i] = s.charAt(out.length - 1 - i);
              return new String(out);
            })
        .build();
  }

  static String letters(int size, java.util.random.RandomGenerator random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
