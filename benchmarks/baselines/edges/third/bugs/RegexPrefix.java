import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A regex search first jumps to a literal prefix worked out from the pattern. An alternation whose
 * first branch is empty is treated as if it matched nothing, so the prefix runs on past it. Report:
 * https://github.com/dotnet/runtime/pull/63976
 */
public class RegexPrefix implements ProblemProvider {
  public record Query(String regex, String text) {}

  @Override
  public Problem<RegexPrefix.Query, Integer> problem() {
    return Problem.<RegexPrefix.Query, Integer>named("regex-prefix")
        .workload(
            "typical",
            (size, random) ->
                new Query(
                    word(1, random) + "(" + word(1, random) + "|" + word(2, random) + ")",
                    word(size, random)))
        .sizes(100, 1_000)
        .reference("plain", RegexPrefix::plain)
        .strategy("fast", RegexPrefix::fast)
        .build();
  }

  /** An input on which the two differ. */
  static RegexPrefix.Query witness() {
    return new Query("colo(|u)r", "a colour chart");
  }

  static final Pattern SIMPLE = Pattern.compile("(?:[a-z0-9 ]|\\([a-z0-9 |]*+\\))*+");

  static Integer plain(Query q) {
    Matcher matcher = Pattern.compile(q.regex()).matcher(q.text());
    return matcher.find() ? matcher.start() : -1;
  }

  static Integer fast(Query q) {
    if (!SIMPLE.matcher(q.regex()).matches()) return plain(q);
    int from = q.text().indexOf(prefix(q.regex()));
    if (from < 0) return -1;
    Matcher matcher = Pattern.compile(q.regex()).matcher(q.text());
    return matcher.find(from) ? matcher.start() : -1;
  }

  static String prefix(String regex) {
    StringBuilder prefix = new StringBuilder();
    for (int i = 0; i < regex.length(); i++) {
      if (regex.charAt(i) != '(') {
        prefix.append(regex.charAt(i));
        continue;
      }
      int close = regex.indexOf(')', i);
      String[] branches = regex.substring(i + 1, close).split("\\|", -1);
      String shared = branches[0];
      for (String branch : branches) {
        while (!branch.startsWith(shared)) shared = shared.substring(0, shared.length() - 1);
      }
      prefix.append(shared);
      if (!branches[0].isEmpty()) break;
      i = close;
    }
    return prefix.toString();
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
