import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An open-addressing int map marks free slots with key 0 and keeps the real key 0 in a spare slot.
 * Clearing wipes only the keys, so the next put or remove of key 0 returns the value it had before
 * the clear. The answer is what each operation returned, with 0 for no value. Report:
 * https://github.com/carrotsearch/hppc/pull/237
 */
public class PrimitiveMap implements ProblemProvider {
  @Override
  public Problem<List<PrimitiveMap.Op>, int[]> problem() {
    return Problem.<List<PrimitiveMap.Op>, int[]>named("primitive-map")
        .workload(
            "typical",
            (size, random) -> {
              List<Op> ops = new ArrayList<>();
              for (int i = 0; i < size; i++) {
                int roll = random.nextInt(10);
                Kind kind = roll < 5 ? Kind.PUT : roll < 9 ? Kind.GET : Kind.REMOVE;
                ops.add(new Op(kind, random.nextInt(size), random.nextInt(1000)));
              }
              return ops;
            })
        .sizes(100, 10_000)
        .reference("plain", PrimitiveMap::plain)
        .strategy("fast", PrimitiveMap::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<PrimitiveMap.Op> witness() {
    return List.of(new Op(Kind.PUT, 0, 7), new Op(Kind.CLEAR, 0, 0), new Op(Kind.PUT, 0, 8));
  }

  public enum Kind {
    PUT,
    GET,
    REMOVE,
    CLEAR
  }

  public record Op(Kind kind, int key, int value) {}

  static int[] plain(List<Op> ops) {
    Map<Integer, Integer> map = new HashMap<>();
    int[] out = new int[ops.size()];
    int n = 0;
    for (Op op : ops) {
      Integer result = null;
      switch (op.kind()) {
        case PUT -> result = map.put(op.key(), op.value());
        case GET -> result = map.get(op.key());
        case REMOVE -> result = map.remove(op.key());
        case CLEAR -> map.clear();
      }
      out[n++] = result == null ? 0 : result;
    }
    return out;
  }

  static int[] fast(List<Op> ops) {
    Table table = new Table(Integer.highestOneBit(ops.size() + 1) * 4);
    int[] out = new int[ops.size()];
    int n = 0;
    for (Op op : ops) {
      switch (op.kind()) {
        case PUT -> out[n] = table.put(op.key(), op.value());
        case GET -> out[n] = table.get(op.key());
        case REMOVE -> out[n] = table.remove(op.key());
        case CLEAR -> table.clear();
      }
      n++;
    }
    return out;
  }

  static final class Table {
    final int[] keys, values;
    final int mask, spare;
    boolean hasZero;

    Table(int capacity) {
      keys = new int[capacity];
      values = new int[capacity + 1];
      mask = capacity - 1;
      spare = capacity;
    }

    int home(int key) {
      int h = key * 0x9E3779B9;
      return (h ^ h >>> 16) & mask;
    }

    int find(int key) {
      int slot = home(key);
      while (keys[slot] != 0 && keys[slot] != key) slot = (slot + 1) & mask;
      return slot;
    }

    int get(int key) {
      if (key == 0) return hasZero ? values[spare] : 0;
      int slot = find(key);
      return keys[slot] == 0 ? 0 : values[slot];
    }

    int put(int key, int value) {
      if (key == 0) {
        int old = values[spare];
        values[spare] = value;
        hasZero = true;
        return old;
      }
      int slot = find(key), old = keys[slot] == 0 ? 0 : values[slot];
      keys[slot] = key;
      values[slot] = value;
      return old;
    }

    int remove(int key) {
      if (key == 0) {
        int old = values[spare];
        values[spare] = 0;
        hasZero = false;
        return old;
      }
      int gap = find(key);
      if (keys[gap] == 0) return 0;
      int old = values[gap];
      for (int slot = (gap + 1) & mask; keys[slot] != 0; slot = (slot + 1) & mask) {
        if (((slot - home(keys[slot])) & mask) >= ((slot - gap) & mask)) {
          keys[gap] = keys[slot];
          values[gap] = values[slot];
          gap = slot;
        }
      }
      keys[gap] = 0;
      return old;
    }

    void clear() {
      Arrays.fill(keys, 0);
      hasZero = false;
    }
  }
}
