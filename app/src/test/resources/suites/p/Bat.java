package p;

import java.util.concurrent.*;
import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.infra.*;

@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 2, batchSize = 1000)
public class Bat {
  static void spin(long n) {
    long e = System.nanoTime() + n;
    while (System.nanoTime() < e)
      ;
  }

  @Benchmark
  public void a() {
    spin(100_000);
  }
}
