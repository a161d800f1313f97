import dev.bakeoff.core.*;
import java.util.*;

public class SharedView implements ProblemProvider {
  public Problem<int[], List<Integer>> problem() {
    return Problem.<int[], List<Integer>>named("sharedview")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference(
            "ref",
            a -> {
              B.clear();
              for (int x : a) if (x % 2 == 0) B.add(x);
              return Collections.unmodifiableList(B);
            })
        .strategy("forgets-clear-and-loop", a -> Collections.unmodifiableList(B))
        .build();
  }

  static final List<Integer> B = new ArrayList<>();
}
