package shop;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class OrdersBenchmark {
  private final int[] numbers = new Random(1).ints(4_000, 0, 100_000).toArray();

  @Benchmark
  public int countCustomers() {
    return Orders.countCustomers(numbers);
  }

  @Benchmark
  public long total() {
    return Orders.total(numbers);
  }
}
