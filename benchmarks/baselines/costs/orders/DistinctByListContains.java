import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/** Drops repeated values by calling List.contains before each addition. */
public class DistinctByListContains implements ProblemProvider {
  @Override
  public Problem<List<Integer>, List<Integer>> problem() {
    return Problem.<List<Integer>, List<Integer>>named("distinct-by-list-contains")
        .workload("typical", (size, random) -> random.ints(size).boxed().toList())
        .sizes(100, 400)
        .reference(
            Contender.<List<Integer>, List<Integer>>of("subject", DistinctByListContains::solve)
                .cost("O(n^2)"))
        .build();
  }

  static List<Integer> solve(List<Integer> values) {
    List<Integer> distinct = new ArrayList<>();
    for (Integer value : values) {
      if (!distinct.contains(value)) distinct.add(value);
    }
    return distinct;
  }
}
