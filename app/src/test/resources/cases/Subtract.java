import dev.bakeoff.core.*;
import java.util.*;

public class Subtract implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("subtract")
        .workload("random", (size, random) -> random.ints(size, -1000, 1000).toArray())
        .sizes(10, 1_000)
        .reference("jdk", a -> Arrays.stream(a).sorted().toArray())
        .strategy(
            "subtract",
            a -> Arrays.stream(a).boxed().sorted((x, y) -> x - y).mapToInt(x -> x).toArray())
        .build();
  }
}
