package p;

import java.util.concurrent.*;
import org.openjdk.jmh.annotations.*;

@State(Scope.Group)
@Fork(1)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1, batchSize = 100000)
@Measurement(iterations = 1, batchSize = 100000)
@Timeout(time = 60)
public class Shot {
  BlockingQueue<Integer> q = new ArrayBlockingQueue<>(4);

  @Benchmark
  @Group("g")
  public void put() throws Exception {
    q.put(1);
  }

  @Benchmark
  @Group("g")
  public Integer take() throws Exception {
    return q.take();
  }
}
