import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * A LIKE pattern with one percent sign is answered by testing its prefix and its suffix. Nothing
 * stops the two from overlapping in the text. Report: https://github.com/alibaba/zvec/pull/745
 */
public class LikeMatch implements ProblemProvider {
  public record Query(String text, String pattern) {}

  @Override
  public Problem<LikeMatch.Query, Boolean> problem() {
    return Problem.<LikeMatch.Query, Boolean>named("like-match")
        .workload(
            "typical",
            (size, random) -> {
              String text = word(size, random);
              return new Query(text, text.substring(0, Math.min(3, size)) + "%" + word(1, random));
            })
        .sizes(10, 100)
        .reference("plain", LikeMatch::plain)
        .strategy("fast", LikeMatch::fast)
        .build();
  }

  /** An input on which the two differ. */
  static LikeMatch.Query witness() {
    return new Query("level", "lev%vel");
  }

  static Boolean plain(Query q) {
    String text = q.text();
    boolean[] reach = new boolean[text.length() + 1];
    reach[0] = true;
    for (char p : q.pattern().toCharArray()) {
      boolean[] next = new boolean[reach.length];
      for (int i = 0; i < reach.length; i++) {
        if (p == '%') next[i] = reach[i] || (i > 0 && next[i - 1]);
        else next[i] = i > 0 && reach[i - 1] && (p == '_' || p == text.charAt(i - 1));
      }
      reach = next;
    }
    return reach[text.length()];
  }

  static Boolean fast(Query q) {
    String pattern = q.pattern();
    int at = pattern.indexOf('%');
    if (at < 0 || at != pattern.lastIndexOf('%') || pattern.indexOf('_') >= 0) return plain(q);
    return q.text().startsWith(pattern.substring(0, at))
        && q.text().endsWith(pattern.substring(at + 1));
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
