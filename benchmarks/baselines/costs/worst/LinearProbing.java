import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Inserts all keys into a linear-probing table hashed by the key's low bits, whose worst case is
 * O(n^2) on distinct multiples of the table's size.
 */
public class LinearProbing implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("linear-probing")
        .workload("typical", (size, random) -> random.ints(size).toArray())
        .sizes(500, 2000)
        .reference(Contender.<int[], Integer>of("subject", LinearProbing::solve).cost("O(n)"))
        .build();
  }

  static int solve(int[] keys) {
    int capacity = 2;
    while (capacity < 2 * keys.length) capacity *= 2;
    int[] table = new int[capacity];
    boolean[] used = new boolean[capacity];
    int mask = capacity - 1, count = 0;
    for (int key : keys) {
      int slot = key & mask;
      while (used[slot] && table[slot] != key) slot = (slot + 1) & mask;
      if (!used[slot]) {
        used[slot] = true;
        table[slot] = key;
        count++;
      }
    }
    return count;
  }
}
