import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lines are cut from a fixed buffer, and a carriage return before the line feed is looked for in
 * that buffer only. It stays on the line when a refill falls between the two. Report:
 * https://github.com/Cysharp/Utf8StreamReader/issues/4
 */
public class LineReader implements ProblemProvider {
  @Override
  public Problem<String, List<String>> problem() {
    return Problem.<String, List<String>>named("line-reader")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> word(10 + random.nextInt(60), random) + "\n")
                    .limit(size)
                    .collect(Collectors.joining()))
        .sizes(10, 100)
        .reference("plain", LineReader::plain)
        .strategy("fast", LineReader::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "x".repeat(1023) + "\r\nnext\r\n";
  }

  static List<String> plain(String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        lines.add(line.toString());
        line.setLength(0);
      } else if (!text.startsWith("\r\n", i)) {
        line.append(c);
      }
    }
    if (line.length() > 0) lines.add(line.toString());
    return lines;
  }

  static List<String> fast(String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder pending = new StringBuilder();
    char[] buffer = new char[1024];
    for (int at = 0; at < text.length(); at += buffer.length) {
      int filled = Math.min(buffer.length, text.length() - at), start = 0;
      text.getChars(at, at + filled, buffer, 0);
      for (int i = 0; i < filled; i++) {
        if (buffer[i] != '\n') continue;
        int end = i > start && buffer[i - 1] == '\r' ? i - 1 : i;
        lines.add(pending.append(buffer, start, end - start).toString());
        pending.setLength(0);
        start = i + 1;
      }
      pending.append(buffer, start, filled - start);
    }
    if (pending.length() > 0) lines.add(pending.toString());
    return lines;
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
