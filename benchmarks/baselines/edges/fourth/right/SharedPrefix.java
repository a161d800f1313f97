import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Finds the prefix that all object keys share by narrowing a length instead of making shorter and
 * shorter strings. Precondition: none.
 */
public class SharedPrefix implements ProblemProvider {
  @Override
  public Problem<List<String>, String> problem() {
    return Problem.<List<String>, String>named("shared-prefix")
        .workload("typical", SharedPrefix::typical)
        .sizes(20, 500)
        .reference("plain", SharedPrefix::plain)
        .strategy("fast", SharedPrefix::fast)
        .build();
  }

  static List<String> typical(int size, Random random) {
    String folder = "exports/" + (2020 + random.nextInt(6)) + "/";
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      keys.add(folder + (1 + random.nextInt(12)) + "/part-" + random.nextInt(1000) + ".csv");
    }
    return keys;
  }

  static String plain(List<String> keys) {
    if (keys.isEmpty()) return "";
    String prefix = keys.get(0);
    for (String key : keys) {
      while (!key.startsWith(prefix)) prefix = prefix.substring(0, prefix.length() - 1);
    }
    return prefix;
  }

  static String fast(List<String> keys) {
    if (keys.isEmpty()) return "";
    String first = keys.get(0);
    int length = first.length();
    for (String key : keys) {
      int limit = Math.min(length, key.length());
      length = 0;
      while (length < limit && key.charAt(length) == first.charAt(length)) length++;
      if (length == 0) break;
    }
    return first.substring(0, length);
  }
}
