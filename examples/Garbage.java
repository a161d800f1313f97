import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.TreeSet;

/**
 * Does the garbage collector matter to code that builds and drops linked objects?
 *
 * <pre>
 * bakeoff compare Garbage.java --variant 'g1=--jvm-arg -XX:+UseG1GC' \
 *     --variant 'parallel=--jvm-arg -XX:+UseParallelGC'
 * </pre>
 */
public class Garbage implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("garbage")
        .workload("random", (size, random) -> random.ints(size).toArray())
        .sizes(1_000)
        .reference("tree-set", Garbage::distinct)
        .build();
  }

  static int distinct(int[] values) {
    var seen = new TreeSet<Integer>();
    for (int value : values) {
      seen.add(value);
    }
    return seen.size();
  }
}
