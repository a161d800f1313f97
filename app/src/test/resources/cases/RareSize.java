import dev.bakeoff.core.*;
import java.util.*;

public class RareSize implements ProblemProvider {
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("raresize")
        .workload("w", (n, r) -> r.ints(n, 0, 100).toArray())
        .sizes(10, 1000)
        .reference("ref", a -> Arrays.stream(a).sum())
        .strategy("wrong-at-256-512-768", a -> a.length % 256 == 0 ? 0 : Arrays.stream(a).sum())
        .build();
  }
}
