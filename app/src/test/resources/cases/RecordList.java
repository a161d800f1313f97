import dev.bakeoff.core.*;
import java.util.*;

public class RecordList implements ProblemProvider {
  public Problem<int[], RecordList.Page> problem() {
    return Problem.<int[], RecordList.Page>named("recordlist")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("ref", a -> new Page(a.length))
        .strategy("wrong-total", a -> new Page(-1))
        .build();
  }

  static class Page extends ArrayList<Integer> {
    final int total;

    Page(int t) {
      total = t;
    }
  }
}
