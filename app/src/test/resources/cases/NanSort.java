import dev.bakeoff.core.*;
import java.util.*;

public class NanSort implements ProblemProvider {
  @Override
  public Problem<double[], double[]> problem() {
    return Problem.<double[], double[]>named("nansort")
        .workload("random", (size, random) -> random.doubles(size, -100, 100).toArray())
        .sizes(10, 1_000)
        .reference("jdk", a -> Arrays.stream(a).sorted().toArray())
        .strategy(
            "less-than",
            a ->
                Arrays.stream(a)
                    .boxed()
                    .sorted((x, y) -> x < y ? -1 : x > y ? 1 : 0)
                    .mapToDouble(x -> x)
                    .toArray())
        .build();
  }
}
