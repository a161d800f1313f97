import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The result of validating a selection of fields is memoised under the selection's hash code alone.
 * Two selections with one hash code share a verdict. Report:
 * https://github.com/ghostdogpr/caliban/issues/2948
 */
public class SelectionCheck implements ProblemProvider {
  @Override
  public Problem<List<List<String>>, List<Boolean>> problem() {
    return Problem.<List<List<String>>, List<Boolean>>named("selection-check")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> List.of(word(6, random), word(6, random), word(6, random)))
                    .limit(size)
                    .toList())
        .sizes(10, 100)
        .reference("plain", SelectionCheck::plain)
        .strategy("fast", SelectionCheck::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<List<String>> witness() {
    return List.of(List.of("an", "an"), List.of("an", "c0"));
  }

  static List<Boolean> plain(List<List<String>> selections) {
    List<Boolean> verdicts = new ArrayList<>();
    for (List<String> fields : selections) verdicts.add(conflictFree(fields));
    return verdicts;
  }

  static List<Boolean> fast(List<List<String>> selections) {
    Map<Integer, Boolean> known = new HashMap<>();
    List<Boolean> verdicts = new ArrayList<>();
    for (List<String> fields : selections) {
      verdicts.add(known.computeIfAbsent(fields.hashCode(), key -> conflictFree(fields)));
    }
    return verdicts;
  }

  static boolean conflictFree(List<String> fields) {
    return new HashSet<>(fields).size() == fields.size();
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
