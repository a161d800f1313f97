import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.HashSet;
import java.util.List;

/** Counts distinct values by copying them into a HashSet. */
public class DistinctByHashSet implements ProblemProvider {
  @Override
  public Problem<List<Integer>, Integer> problem() {
    return Problem.<List<Integer>, Integer>named("distinct-by-hash-set")
        .workload("typical", (size, random) -> random.ints(size).boxed().toList())
        .sizes(1000, 10000)
        .reference(
            Contender.<List<Integer>, Integer>of("subject", DistinctByHashSet::solve).cost("O(n)"))
        .build();
  }

  static int solve(List<Integer> values) {
    return new HashSet<>(values).size();
  }
}
