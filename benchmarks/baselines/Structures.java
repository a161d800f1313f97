package baselines;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * The questions of three examples, as one would ask them of JMH. check-choices supplies
 * WindowMaximum.
 */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Structures {
  record Operation(int kind, int key, Integer boxed) {}

  @State(Scope.Thread)
  public static class Operations {
    @Param("10000")
    public int size;

    private Operation[] all;
    private int next;

    @Setup
    public void draw(ThreadParams thread) {
      var random = new Random(1);
      all = new Operation[Math.max(131_072, 8 * size)];
      for (int i = 0; i < all.length; i++) {
        int key = random.nextInt(2 * size);
        all[i] =
            new Operation(
                random.nextInt(30), key, thread.getThreadCount() > 1 ? (Integer) key : null);
      }
      next = all.length * thread.getThreadIndex() / thread.getThreadCount();
      System.gc();
    }

    Operation next() {
      next = next + 1 == all.length ? 0 : next + 1;
      return all[next];
    }
  }

  @State(Scope.Benchmark)
  public static class Filled {
    @Param("10000")
    public int size;

    final Map<Integer, Integer> jdk = new HashMap<>();
    final Int2IntOpenHashMap fastutil = new Int2IntOpenHashMap();
    final IntIntHashMap eclipse = new IntIntHashMap();
    final Map<Integer, Integer> locked = Collections.synchronizedMap(new HashMap<>());
    final Map<Integer, Integer> concurrent = new ConcurrentHashMap<>();

    @Setup
    public void fill() {
      for (int key = 0; key < 2 * size; key += 2) {
        jdk.put(key, 1);
        fastutil.put(key, 1);
        eclipse.put(key, 1);
        locked.put(key, key);
        concurrent.put(key, key);
      }
    }
  }

  @Benchmark
  public boolean jdk(Filled maps, Operations operations) {
    Operation op = operations.next();
    return (op.kind < 10
            ? maps.jdk.get(op.key)
            : op.kind < 20 ? maps.jdk.put(op.key, 1) : maps.jdk.remove(op.key))
        != null;
  }

  @Benchmark
  public boolean fastutil(Filled maps, Operations operations) {
    Operation op = operations.next();
    return (op.kind < 10
            ? maps.fastutil.get(op.key)
            : op.kind < 20 ? maps.fastutil.put(op.key, 1) : maps.fastutil.remove(op.key))
        != 0;
  }

  @Benchmark
  public boolean eclipse(Filled maps, Operations operations) {
    Operation op = operations.next();
    return (op.kind < 10
            ? maps.eclipse.get(op.key)
            : op.kind < 20
                ? maps.eclipse.getAndPut(op.key, 1, 0)
                : maps.eclipse.removeKeyIfAbsent(op.key, 0))
        != 0;
  }

  @Benchmark
  @Threads(2)
  public Integer locked(Filled maps, Operations operations) {
    return mostlyReads(maps.locked, operations.next());
  }

  @Benchmark
  @Threads(2)
  public Integer concurrent(Filled maps, Operations operations) {
    return mostlyReads(maps.concurrent, operations.next());
  }

  private static Integer mostlyReads(Map<Integer, Integer> map, Operation op) {
    return op.kind < 3
        ? map.put(op.boxed, op.boxed)
        : op.kind < 6 ? map.remove(op.boxed) : map.get(op.boxed);
  }

  @State(Scope.Thread)
  public static class Windows {
    final WindowMaximum.Tree tree = new WindowMaximum.Tree(8_000);
    final WindowMaximum.Blocks blocks = new WindowMaximum.Blocks(8_000);
    private final int[][] bursts = new int[64_000][];
    private int next;

    @Setup
    public void draw() {
      var random = new Random(1);
      Arrays.setAll(bursts, i -> random.ints(16, 0, 1_000_000).toArray());
    }

    int[] next() {
      next = (next + 1) % bursts.length;
      return bursts[next];
    }
  }

  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  public int tree(Windows windows) {
    return WindowMaximum.records(windows.tree, windows.next());
  }

  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  public int blocks(Windows windows) {
    return WindowMaximum.records(windows.blocks, windows.next());
  }
}
