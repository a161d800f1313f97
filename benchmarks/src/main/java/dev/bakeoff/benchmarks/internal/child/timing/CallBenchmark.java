package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.core.Strategy;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * The usual JMH benchmark: call a strategy on the next input of the pool. A JVM only ever sees one
 * strategy, so no other shapes how it is compiled.
 */
@State(Scope.Thread)
@BenchmarkMode({Mode.AverageTime, Mode.Throughput, Mode.SampleTime})
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class CallBenchmark {
  static final String NAME = "dev.bakeoff.benchmarks.internal.child.timing.CallBenchmark.call";

  private Strategy<Object, Object> strategy;
  private Object[] pool;
  private int next;
  private boolean inOrder;

  private @Nullable IterationHooks hooks;

  @Setup
  public void setUp(ThreadParams threads) throws Exception {
    StrategyFixture fixture = StrategyFixture.get();
    strategy = fixture.call;
    pool = fixture.pool;
    hooks = fixture.hooks;
    inOrder = fixture.inOrder;
    next = (int) ((long) pool.length * threads.getThreadIndex() / threads.getThreadCount());
  }

  @Setup(Level.Iteration)
  public void beforeIteration() {
    if (hooks != null) {

      next = inOrder ? next : hooks.firstInput(next);
      hooks.beforeIteration();
    }
  }

  @TearDown(Level.Iteration)
  public void afterIteration() {
    if (hooks != null) {
      hooks.afterIteration();
    }
  }

  @Benchmark
  public Object call() throws Exception {
    int i = next;
    next = i + 1 == pool.length ? 0 : i + 1;
    return callWithoutInlining(pool[i]);
  }

  /**
   * Inlined into JMH's loop, a strategy is compiled once more, late and only in some forks, to code
   * that can be twice as fast or as slow. The call costs every rival the same nanosecond or two.
   */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private Object callWithoutInlining(Object input) throws Exception {
    return strategy.solve(input);
  }
}
