import dev.bakeoff.core.*;
import java.util.*;

public class Transient implements ProblemProvider {
  public Problem<int[], Transient.Bag> problem() {
    return Problem.<int[], Transient.Bag>named("transient")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("ref", a -> new Bag(a.clone()))
        .strategy("zeros", a -> new Bag(new int[a.length]))
        .build();
  }

  static class Bag {
    transient int[] data;
    int size;

    Bag(int[] d) {
      data = d;
      size = d.length;
    }
  }
}
