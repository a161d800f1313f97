import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Short field names are packed into an int that keys a symbol table. The length is not part of the
 * key, so leading NUL characters look like padding. Report:
 * https://github.com/FasterXML/jackson-core/issues/148
 */
public class FieldNames implements ProblemProvider {
  @Override
  public Problem<List<String>, List<String>> problem() {
    return Problem.<List<String>, List<String>>named("field-names")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> word(2 + random.nextInt(8), random)).limit(size).toList())
        .sizes(10, 100)
        .reference("plain", FieldNames::plain)
        .strategy("fast", FieldNames::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<String> witness() {
    return List.of("id", "\0id");
  }

  static List<String> plain(List<String> names) {
    List<String> symbols = new ArrayList<>();
    for (String name : names) symbols.add(name.intern());
    return symbols;
  }

  static List<String> fast(List<String> names) {
    Map<Integer, String> table = new HashMap<>();
    List<String> symbols = new ArrayList<>();
    for (String name : names) {
      int packed = 0;
      boolean fits = !name.isEmpty() && name.length() <= 4;
      for (int i = 0; fits && i < name.length(); i++) {
        fits = name.charAt(i) < 128;
        packed = packed << 8 | name.charAt(i);
      }
      symbols.add(fits ? table.computeIfAbsent(packed, key -> name.intern()) : name.intern());
    }
    return symbols;
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
