import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/** Which map from int to int, and how much memory does it keep? bakeoff compare Maps.java */
public class Maps implements ProblemProvider {
  enum Kind {
    GET,
    PUT,
    REMOVE
  }

  record Operation(Kind kind, int key) {}

  @Override
  public Problem<Operation, Boolean> problem() {
    return Problem.<Operation, Boolean>named("maps")
        // As many puts as removes, on twice as many keys as entries, keep a map at its size.
        .workload(
            "mixed",
            (size, random) ->
                new Operation(Kind.values()[random.nextInt(3)], random.nextInt(2 * size)))
        .sizes(1_000, 100_000)
        .reference(Contender.stateful("jdk", size -> fill(new HashMap<>(), size), Maps::jdk))
        .strategy(
            Contender.stateful(
                "fastutil", size -> fill(new Int2IntOpenHashMap(), size), Maps::fastutil))
        .strategy(Contender.stateful("eclipse", Maps::eclipse, Maps::eclipse))
        .build();
  }

  static <M extends Map<Integer, Integer>> M fill(M map, int size) {
    for (int i = 0; i < size; i++) {
      map.put(2 * i, 1);
    }
    return map;
  }

  /** Each answers whether the key was there. */
  static boolean jdk(Map<Integer, Integer> map, Operation op) {
    return switch (op.kind) {
      case GET -> map.get(op.key) != null;
      case PUT -> map.put(op.key, 1) != null;
      case REMOVE -> map.remove(op.key) != null;
    };
  }

  static boolean fastutil(Int2IntOpenHashMap map, Operation op) {
    return switch (op.kind) {
      case GET -> map.get(op.key) != 0;
      case PUT -> map.put(op.key, 1) != 0;
      case REMOVE -> map.remove(op.key) != 0;
    };
  }

  static IntIntHashMap eclipse(int size) {
    var map = new IntIntHashMap();
    fill(new HashMap<>(), size).forEach(map::put);
    return map;
  }

  static boolean eclipse(IntIntHashMap map, Operation op) {
    return switch (op.kind) {
      case GET -> map.get(op.key) != 0;
      case PUT -> map.getAndPut(op.key, 1, 0) != 0;
      case REMOVE -> map.removeKeyIfAbsent(op.key, 0) != 0;
    };
  }
}
