import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;
import java.util.TreeMap;

/** Looks up the greatest key not above a given one in a ready-made TreeMap of n entries. */
public class TreeMapFloor implements ProblemProvider {
  @Override
  public Problem<Query, Integer> problem() {
    return Problem.<Query, Integer>named("tree-map-floor")
        .workload("typical", (size, random) -> query(size, random))
        .sizes(1000, 10000)
        .reference(Contender.<Query, Integer>of("subject", TreeMapFloor::solve).cost("O(log n)"))
        .build();
  }

  public record Query(TreeMap<Integer, Integer> map, int key) {}

  static int solve(Query q) {
    Integer floor = q.map().floorKey(q.key());
    return floor == null ? Integer.MIN_VALUE : floor;
  }

  static Query query(int n, Random random) {
    TreeMap<Integer, Integer> map = new TreeMap<>();
    while (map.size() < n) map.put(random.nextInt(), map.size());
    return new Query(map, random.nextInt());
  }
}
