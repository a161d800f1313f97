import dev.bakeoff.core.*;
import java.util.*;

public class FixedCE implements ProblemProvider {
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("fixedce")
        .workload("w", r -> r.ints(500, 0, 1000).toArray())
        .reference("ref", a -> Arrays.stream(a).sum())
        .strategy("wrong", a -> Arrays.stream(a).filter(x -> x != 777).sum())
        .build();
  }
}
