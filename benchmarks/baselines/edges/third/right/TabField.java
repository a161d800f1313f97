import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.stream.Collectors;

/**
 * Walks to one column of a tab-separated row instead of splitting all of it. Precondition: none.
 */
public class TabField implements ProblemProvider {
  @Override
  public Problem<Query, String> problem() {
    return Problem.<Query, String>named("tab-field")
        .workload(
            "typical",
            (size, random) ->
                new Query(
                    random
                        .ints(size, 0, 100_000)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("\t")),
                    random.nextInt(size)))
        .sizes(5, 20, 100)
        .reference("plain", TabField::plain)
        .strategy("fast", TabField::fast)
        .build();
  }

  public record Query(String row, int column) {}

  static String plain(Query q) {
    String[] fields = q.row().split("\t", -1);
    return q.column() >= 0 && q.column() < fields.length ? fields[q.column()] : "";
  }

  static String fast(Query q) {
    if (q.column() < 0) return "";
    String row = q.row();
    int start = 0;
    for (int i = 0; i < q.column(); i++) {
      int tab = row.indexOf('\t', start);
      if (tab < 0) return "";
      start = tab + 1;
    }
    int end = row.indexOf('\t', start);
    return row.substring(start, end < 0 ? row.length() : end);
  }
}
