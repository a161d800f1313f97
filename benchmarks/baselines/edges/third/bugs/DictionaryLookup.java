import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A sorted dictionary is searched on its UTF-8 bytes to avoid decoding. It was sorted as Java
 * strings, and the two orders disagree between supplementary characters and the top of the basic
 * plane. Report: https://github.com/apache/druid/pull/13364
 */
public class DictionaryLookup implements ProblemProvider {
  public record Query(List<String> values, String key) {}

  @Override
  public Problem<DictionaryLookup.Query, Integer> problem() {
    return Problem.<DictionaryLookup.Query, Integer>named("dictionary-lookup")
        .workload(
            "typical",
            (size, random) -> {
              List<String> words = Stream.generate(() -> word(8, random)).limit(size).toList();
              return new Query(words, words.get(random.nextInt(size)));
            })
        .sizes(10, 1_000)
        .reference("plain", DictionaryLookup::plain)
        .strategy("fast", DictionaryLookup::fast)
        .build();
  }

  /** An input on which the two differ. */
  static DictionaryLookup.Query witness() {
    String emoji = Character.toString(0x1F680), wide = Character.toString(0xFF21);
    return new Query(List.of("a", emoji, wide), wide);
  }

  static Integer plain(Query q) {
    byte[][] entries = dictionary(q.values());
    String[] decoded = new String[entries.length];
    Arrays.setAll(decoded, i -> decode(entries[i]));
    return Math.max(-1, Arrays.binarySearch(decoded, decode(encode(q.key()))));
  }

  static Integer fast(Query q) {
    byte[][] entries = dictionary(q.values());
    return Math.max(-1, Arrays.binarySearch(entries, encode(q.key()), Arrays::compareUnsigned));
  }

  static byte[][] dictionary(List<String> values) {
    return values.stream()
        .map(value -> decode(encode(value)))
        .distinct()
        .sorted()
        .map(DictionaryLookup::encode)
        .toArray(byte[][]::new);
  }

  static byte[] encode(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static String decode(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
