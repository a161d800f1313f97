import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tallies n eight-letter words in a TreeMap and returns how many different ones there are. */
public class WordFrequencies implements ProblemProvider {
  @Override
  public Problem<List<String>, Integer> problem() {
    return Problem.<List<String>, Integer>named("word-frequencies")
        .workload(
            "typical",
            (size, random) -> Stream.generate(() -> letters(8, random)).limit(size).toList())
        .sizes(500, 4000)
        .reference(
            Contender.<List<String>, Integer>of("subject", WordFrequencies::solve)
                .cost("O(n log n)"))
        .build();
  }

  static int solve(List<String> words) {
    TreeMap<String, Integer> tally = new TreeMap<>();
    for (String word : words) tally.merge(word, 1, Integer::sum);
    return tally.size();
  }

  static String letters(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
