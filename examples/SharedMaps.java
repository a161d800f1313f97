import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Which map may threads share, and which is fastest then? bakeoff compare SharedMaps.java --threads
 * 1,2
 */
public class SharedMaps implements ProblemProvider {
  /** One in ten is a put, one a remove, and the rest are gets. */
  record Operation(String kind, Integer key) {}

  @Override
  public Problem<Operation, Integer> problem() {
    return Problem.<Operation, Integer>named("shared-maps")
        .workload(
            "mostly-reads",
            (size, random) -> new Operation(kind(random.nextInt(10)), random.nextInt(2 * size)))
        .sizes(10_000)
        .reference(map("hash-map", HashMap::new))
        .strategy(map("locked", () -> Collections.synchronizedMap(new HashMap<>())))
        .strategy(map("concurrent", ConcurrentHashMap::new))
        .build();
  }

  static String kind(int tenth) {
    return tenth == 0 ? "put" : tenth == 1 ? "remove" : "get";
  }

  static Contender<Operation, Integer> map(String name, Supplier<Map<Integer, Integer>> empty) {
    return Contender.stateful(
        name,
        size -> {
          Map<Integer, Integer> map = empty.get();
          for (int i = 0; i < size; i++) {
            map.put(2 * i, 2 * i);
          }
          return map;
        },
        (map, op) ->
            switch (op.kind) {
              case "put" -> map.put(op.key, op.key);
              case "remove" -> map.remove(op.key);
              default -> map.get(op.key);
            });
  }
}
