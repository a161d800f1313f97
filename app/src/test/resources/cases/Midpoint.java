import dev.bakeoff.core.*;
import java.util.*;

public class Midpoint implements ProblemProvider {
  @Override
  public Problem<Midpoint.Query, Integer> problem() {
    return Problem.<Midpoint.Query, Integer>named("midpoint")
        .workload("random", (size, random) -> new Query(size + 1, 1 + random.nextInt(size + 1)))
        .sizes(10, 1_000)
        .reference("safe", q -> first(q, true))
        .strategy("sum", q -> first(q, false))
        .build();
  }

  record Query(int versions, int firstBad) {}

  static int first(Query q, boolean safe) {
    int low = 1, high = q.versions();
    for (int step = 0; low < high && step < 64; step++) {
      int middle = safe ? low + (high - low) / 2 : (low + high) / 2;
      if (middle >= q.firstBad()) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
