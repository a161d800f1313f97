import dev.bakeoff.core.*;
import java.util.*;

public class Lru implements ProblemProvider {
  public Problem<Map<Integer, Integer>, Integer> problem() {
    return Problem.<Map<Integer, Integer>, Integer>named("lru")
        .workload(
            "w",
            (n, r) -> {
              var m = new LinkedHashMap<Integer, Integer>(16, .75f, true);
              for (int i = 0; i < n; i++) m.put(i, r.nextInt(9));
              return m;
            })
        .sizes(100)
        .reference(
            "scan",
            m ->
                m.entrySet().stream()
                    .filter(e -> e.getKey() == 0)
                    .mapToInt(e -> e.getValue())
                    .sum())
        .strategy("get", m -> m.getOrDefault(0, 0))
        .build();
  }
}
