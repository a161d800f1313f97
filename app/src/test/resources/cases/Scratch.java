import dev.bakeoff.core.*;
import java.util.*;

public class Scratch implements ProblemProvider {
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("scratch")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference(
            "ref",
            a -> {
              Arrays.fill(T, 0);
              for (int x : a) T[x]++;
              return distinct();
            })
        .strategy(
            "forgets-clear",
            a -> {
              for (int x : a) T[x]++;
              return distinct();
            })
        .build();
  }

  static final int[] T = new int[1000];

  static int distinct() {
    int c = 0;
    for (int t : T) if (t > 0) c++;
    return c;
  }
}
