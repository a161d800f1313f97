import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.TreeSet;

/** Adds all keys to a TreeSet, which is at most O(n log n) on every input. */
public class FillTreeSet implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("fill-tree-set")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(Contender.<int[], Integer>of("subject", FillTreeSet::solve).cost("O(n log n)"))
        .build();
  }

  static int solve(int[] keys) {
    TreeSet<Integer> set = new TreeSet<>();
    for (int key : keys) set.add(key);
    return set.size();
  }
}
