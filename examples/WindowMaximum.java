import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The largest of the latest readings. One way is quicker on average, and the other at its worst:
 * bakeoff compare WindowMaximum.java, and then the same with --metric p99.9
 */
public class WindowMaximum implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("window-maximum")
        .workload("bursts", (size, random) -> random.ints(16, 0, 1_000_000).toArray())
        .sizes(8_000)
        .accepts(burst -> IntStream.of(burst).allMatch(reading -> reading >= 0))
        .reference(Contender.stateful("tree", Tree::new, WindowMaximum::records))
        .strategy(Contender.stateful("blocks", Blocks::new, WindowMaximum::records))
        .build();
  }

  /** How many of these readings were the largest in the window as they entered it. */
  static int records(IntPredicate window, int[] burst) {
    int records = 0;
    for (int reading : burst) {
      records += window.test(reading) ? 1 : 0;
    }
    return records;
  }

  /** Every reading climbs a tree of maxima. */
  static final class Tree implements IntPredicate {
    private final int[] nodes;
    private int next;

    Tree(int size) {
      nodes = new int[2 * Math.max(1, size)];
    }

    @Override
    public boolean test(int reading) {
      int node = nodes.length / 2 + next;
      next = next + 1 == nodes.length / 2 ? 0 : next + 1;
      for (nodes[node] = reading; node > 1; node /= 2) {
        nodes[node / 2] = Math.max(nodes[node], nodes[node ^ 1]);
      }
      return reading == nodes[1];
    }
  }

  /** Most readings take a few steps, and the last of each block pays for the rest. */
  static final class Blocks implements IntPredicate {
    private final int[] block;
    private int next;
    private int newest;

    Blocks(int size) {
      block = new int[Math.max(1, size) + 1];
    }

    @Override
    public boolean test(int reading) {
      block[next++] = reading;
      newest = Math.max(newest, reading);
      boolean record = reading == Math.max(newest, block[next]);
      if (next == block.length - 1) {
        for (; next > 0; next--) {
          block[next - 1] = Math.max(block[next - 1], block[next]);
        }
        newest = 0;
      }
      return record;
    }
  }
}
