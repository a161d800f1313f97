import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Random;

/**
 * A tuned Boyer-Moore search runs a tight skip loop up to a backstop near the end of the text. When
 * the backstop ends that loop, it still applies the shift that is only safe after the last
 * character matched. Report: https://github.com/rust-lang/regex/issues/446
 */
public class SkipSearch implements ProblemProvider {
  public record Query(String text, String needle) {}

  @Override
  public Problem<SkipSearch.Query, Integer> problem() {
    return Problem.<SkipSearch.Query, Integer>named("skip-search")
        .workload("typical", (size, random) -> new Query(word(size, random), word(12, random)))
        .sizes(100, 10_000)
        .reference("plain", SkipSearch::plain)
        .strategy("fast", SkipSearch::fast)
        .build();
  }

  /** An input on which the two differ. */
  static SkipSearch.Query witness() {
    return new Query("-".repeat(34) + "background" + "-".repeat(31), "background");
  }

  static Integer plain(Query q) {
    return q.text().indexOf(q.needle());
  }

  static Integer fast(Query q) {
    String text = q.text(), needle = q.needle();
    int n = needle.length();
    if (n < 9) return plain(q);
    int[] skip = new int[256];
    Arrays.fill(skip, n);
    for (int i = 0; i < n - 1; i++) skip[needle.charAt(i) & 255] = n - 1 - i;
    int lastSlot = needle.charAt(n - 1) & 255, afterMiss = skip[lastSlot];
    skip[lastSlot] = 0;
    int end = n - 1, backstop = text.length() - 4 * n;
    while (end < backstop) {
      int step;
      while (end < backstop && (step = skip[text.charAt(end) & 255]) != 0) end += step;
      if (text.startsWith(needle, end - n + 1)) return end - n + 1;
      end += afterMiss;
    }
    for (; end < text.length(); end++) {
      if (text.startsWith(needle, end - n + 1)) return end - n + 1;
    }
    return -1;
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
