import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Removes repeats with a linked hash set instead of searching a list. Precondition: none. */
public class UniqueTags implements ProblemProvider {
  @Override
  public Problem<List<String>, List<String>> problem() {
    return Problem.<List<String>, List<String>>named("unique-tags")
        .workload(
            "typical",
            (size, random) -> random.ints(size, 0, 200).mapToObj(i -> "tag" + i).toList())
        .sizes(10, 100, 1000)
        .reference("plain", UniqueTags::plain)
        .strategy("fast", UniqueTags::fast)
        .build();
  }

  static List<String> plain(List<String> tags) {
    List<String> unique = new ArrayList<>();
    for (String tag : tags) {
      if (!unique.contains(tag)) unique.add(tag);
    }
    return unique;
  }

  static List<String> fast(List<String> tags) {
    return new ArrayList<>(new LinkedHashSet<>(tags));
  }
}
