import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/** Times 1,000 lookups but not the building of the map: bakeoff compare Lookups.java */
public class Lookups implements ProblemProvider {
  record Task(int[] keys, int[] probes) {}

  @Override
  public Problem<Task, Long> problem() {
    return Problem.<Task, Long>named("lookups")
        .workload("random", Lookups::task)
        .sizes(100, 100_000)
        .reference("hash-map", Lookups::boxed, (map, t) -> sum(t, k -> map.getOrDefault(k, 0)))
        .strategy("fastutil", Lookups::fastutil, (map, t) -> sum(t, map::get))
        .strategy("eclipse", Lookups::eclipse, (map, t) -> sum(t, map::get))
        .build();
  }

  static Task task(int size, Random random) {
    int bound = 2 * size + 1;
    return new Task(random.ints(size, 0, bound).toArray(), random.ints(1000, 0, bound).toArray());
  }

  static Map<Integer, Integer> boxed(Task task) {
    var map = new HashMap<Integer, Integer>();
    for (int key : task.keys) map.put(key, key + 1);
    return map;
  }

  static Int2IntOpenHashMap fastutil(Task task) {
    var map = new Int2IntOpenHashMap();
    for (int key : task.keys) map.put(key, key + 1);
    return map;
  }

  static IntIntHashMap eclipse(Task task) {
    var map = new IntIntHashMap();
    for (int key : task.keys) map.put(key, key + 1);
    return map;
  }

  static long sum(Task task, IntUnaryOperator lookUp) {
    long sum = 0;
    for (int probe : task.probes) sum += lookUp.applyAsInt(probe);
    return sum;
  }
}
