import dev.bakeoff.core.*;
import java.util.*;

public class SameThrow implements ProblemProvider {
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("samethrow")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("ref", a -> Arrays.stream(a).max().getAsInt())
        .strategy("loop", a -> Collections.max(Arrays.stream(a).boxed().toList()))
        .build();
  }
}
