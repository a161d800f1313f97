import dev.bakeoff.core.*;
import java.util.*;
import java.util.stream.*;

public class ListVsSet implements ProblemProvider {
  public Problem<int[], Collection<Integer>> problem() {
    return Problem.<int[], Collection<Integer>>named("listvsset")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("sorted", a -> Arrays.stream(a).distinct().sorted().boxed().toList())
        .strategy(
            "unsorted-set",
            a -> Arrays.stream(a).boxed().collect(Collectors.toCollection(LinkedHashSet::new)))
        .strategy(
            "unsorted-map-values",
            a -> {
              var m = new HashMap<Integer, Integer>();
              for (int x : a) m.put(x, x);
              return m.values();
            })
        .build();
  }
}
