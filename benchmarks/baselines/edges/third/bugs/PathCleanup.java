import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A path that looks normal already is returned untouched. The look goes through a component
 * splitter that hides inner single dots, so they are never removed. Report:
 * https://github.com/cargo-bins/cargo-binstall/issues/507
 */
public class PathCleanup implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("path-cleanup")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> "/" + word(6, random))
                    .limit(size)
                    .collect(Collectors.joining()))
        .sizes(3, 10)
        .reference("plain", PathCleanup::plain)
        .strategy("fast", PathCleanup::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "/srv/app/./logs";
  }

  static String plain(String path) {
    Deque<String> kept = new ArrayDeque<>();
    for (String part : components(path)) {
      if (part.equals("..")) kept.pollLast();
      else if (!part.equals(".")) kept.addLast(part);
    }
    return (path.startsWith("/") ? "/" : "") + String.join("/", kept);
  }

  static String fast(String path) {
    if (path.endsWith("/") || path.contains("//")) return plain(path);
    for (String part : components(path)) {
      if (part.equals(".") || part.equals("..")) return plain(path);
    }
    return path;
  }

  static List<String> components(String path) {
    List<String> parts = new ArrayList<>();
    String[] pieces = path.split("/");
    for (int i = 0; i < pieces.length; i++) {
      if (!pieces[i].isEmpty() && (i == 0 || !pieces[i].equals("."))) parts.add(pieces[i]);
    }
    return parts;
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
