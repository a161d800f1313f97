import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Simulates an LRU cache with an access-ordered map instead of a list. Precondition: none. */
public class LruHits implements ProblemProvider {
  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("lru-hits")
        .workload("typical", (size, random) -> random.ints(size, 0, 200).toArray())
        .sizes(100, 1000)
        .reference("plain", LruHits::plain)
        .strategy("fast", LruHits::fast)
        .build();
  }

  private static final int CAPACITY = 64;

  static Integer plain(int[] keys) {
    List<Integer> cache = new ArrayList<>();
    int hits = 0;
    for (int key : keys) {
      if (cache.remove(Integer.valueOf(key))) hits++;
      cache.add(key);
      if (cache.size() > CAPACITY) cache.remove(0);
    }
    return hits;
  }

  static Integer fast(int[] keys) {
    Map<Integer, Boolean> cache =
        new LinkedHashMap<>(2 * CAPACITY, 0.75f, true) {
          @Override
          protected boolean removeEldestEntry(Map.Entry<Integer, Boolean> eldest) {
            return size() > CAPACITY;
          }
        };
    int hits = 0;
    for (int key : keys) {
      if (cache.put(key, Boolean.TRUE) != null) hits++;
    }
    return hits;
  }
}
