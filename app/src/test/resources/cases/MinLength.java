import dev.bakeoff.core.*;
import java.util.*;

public class MinLength implements ProblemProvider {
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("minlength")
        .workload("random", (size, random) -> random.ints(size, 0, 100).toArray())
        .sizes(16, 1_000)
        .reference(
            "loop",
            a -> {
              int s = 0;
              for (int x : a) s += x;
              return s;
            })
        .strategy(
            "wide",
            a -> {
              if (a.length < 8) throw new IllegalArgumentException("needs 8 or more");
              return Arrays.stream(a).sum();
            })
        .build();
  }
}
