import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the matches of an alternation of words. The literal searcher is left empty when the words
 * have 26 or more first letters, but it is still trusted alone if they have fewer than 26 last
 * letters, and an empty searcher matches at every position. Report:
 * https://github.com/rust-lang/regex/issues/999
 */
public class KeywordCount implements ProblemProvider {
  @Override
  public Problem<Search, Integer> problem() {
    return Problem.<Search, Integer>named("keyword-count")
        .workload(
            "typical",
            (size, random) -> {
              List<String> keywords = List.of("error", "warning", "timeout", "refused", "fatal");
              String[] words = {
                "request", "served", "in", "error", "user", "timeout", "ok", "retry"
              };
              StringBuilder text = new StringBuilder();
              while (text.length() < size)
                text.append(words[random.nextInt(words.length)]).append(' ');
              return new Search(keywords, text.toString());
            })
        .sizes(100, 10_000)
        .reference("plain", KeywordCount::plain)
        .strategy("fast", KeywordCount::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Search witness() {
    List<String> keywords = new ArrayList<>();
    for (char c = 'a'; c <= 'z'; c++) keywords.add(c + "1");
    return new Search(keywords, "nothing here");
  }

  public record Search(List<String> keywords, String text) {}

  static final int TOO_MANY = 26;

  static int lengthAt(List<String> keywords, String text, int at) {
    for (String keyword : keywords) {
      if (text.startsWith(keyword, at)) return keyword.length();
    }
    return 0;
  }

  static Integer plain(Search search) {
    if (search.keywords().contains("")) throw new IllegalArgumentException("empty keyword");
    int count = 0;
    for (int at = 0; at < search.text().length(); ) {
      int length = lengthAt(search.keywords(), search.text(), at);
      if (length > 0) count++;
      at += Math.max(1, length);
    }
    return count;
  }

  static Integer fast(Search search) {
    Map<Character, List<String>> byFirst = new HashMap<>();
    Set<Character> lasts = new HashSet<>();
    for (String keyword : search.keywords()) {
      byFirst.computeIfAbsent(keyword.charAt(0), c -> new ArrayList<>()).add(keyword);
      lasts.add(keyword.charAt(keyword.length() - 1));
    }
    Map<Character, List<String>> searcher = byFirst.size() < TOO_MANY ? byFirst : null;
    if (searcher == null && lasts.size() >= TOO_MANY) return plain(search);
    int count = 0;
    for (int at = next(searcher, search.text(), 0); at >= 0; count++) {
      at = next(searcher, search.text(), at);
    }
    return count;
  }

  /** Where to go on after the next candidate, or -1. With no searcher, every place is one. */
  static int next(Map<Character, List<String>> searcher, String text, int from) {
    if (searcher == null) return from <= text.length() ? from + 1 : -1;
    for (int at = from; at < text.length(); at++) {
      List<String> keywords = searcher.get(text.charAt(at));
      int length = keywords == null ? 0 : lengthAt(keywords, text, at);
      if (length > 0) return at + length;
    }
    return -1;
  }
}
