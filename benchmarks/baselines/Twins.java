import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.BitSet;

/**
 * The same code entered twice, so any winner is a false one. On some machines the JIT compiler
 * makes it twice as fast in one JVM of four.
 */
public class Twins implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("twins")
        .workload("random", random -> random.ints(100, 0, 101).toArray())
        .reference("one", Twins::distinct)
        .strategy("other", Twins::distinct)
        .build();
  }

  static int distinct(int[] values) {
    var seen = new BitSet();
    for (int value : values) {
      seen.set(value);
    }
    return seen.cardinality();
  }
}
