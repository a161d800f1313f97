package p;

import java.util.concurrent.*;
import org.openjdk.jmh.annotations.*;

@State(Scope.Group)
@Fork(1)
@Warmup(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Timeout(time = 60)
public class Pipe {
  ConcurrentLinkedQueue<Integer> q;
  ExecutorService pool;

  @Setup(Level.Iteration)
  public void up() {
    q = new ConcurrentLinkedQueue<>();
    pool = Executors.newSingleThreadExecutor();
  }

  @TearDown(Level.Iteration)
  public void down() throws Exception {
    pool.submit(
        () -> {
          Thread.sleep(300);
          return 0;
        });
    pool.shutdown();
    pool.awaitTermination(10, TimeUnit.SECONDS);
  }

  @Benchmark
  @Group("g")
  public boolean put() {
    return q.isEmpty() && q.offer(1);
  }

  @Benchmark
  @Group("g")
  public Integer take() {
    return q.poll();
  }
}
