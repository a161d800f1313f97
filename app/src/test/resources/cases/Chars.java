import dev.bakeoff.core.*;
import java.util.*;

public class Chars implements ProblemProvider {
  public Problem<int[], CharSequence> problem() {
    return Problem.<int[], CharSequence>named("chars")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("string", a -> "n=" + a.length)
        .strategy("builder", a -> new StringBuilder("n=").append(a.length))
        .build();
  }
}
