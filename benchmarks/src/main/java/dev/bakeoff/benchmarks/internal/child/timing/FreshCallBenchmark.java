package dev.bakeoff.benchmarks.internal.child.timing;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.core.Strategy;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.infra.Blackhole;

/**
 * The JMH benchmark for calls that use up their state. Fresh state for a batch of calls is prepared
 * outside JMH's timer, and then the batch is timed as one.
 */
@State(Scope.Thread)
@BenchmarkMode({Mode.AverageTime, Mode.Throughput, Mode.SampleTime})
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class FreshCallBenchmark {
  static final String NAME = "dev.bakeoff.benchmarks.internal.child.timing.FreshCallBenchmark.call";

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private StrategyFixture fixture;
  private Object[] items = {};
  private int next;
  private long renewedBytes;

  @Setup
  public void setUp() throws Exception {
    fixture = StrategyFixture.get();
  }

  @Setup(Level.Iteration)
  public void beforeIteration() {
    items = items.length == fixture.batch ? items : new Object[fixture.batch];
    if (fixture.hooks != null) {
      next = fixture.inOrder ? next : fixture.hooks.firstInput(next);
      fixture.hooks.beforeIteration();
    }
  }

  @Setup(Level.Invocation)
  public void renew() throws Exception {
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < items.length; i++) {
      items[i] = prepareWithoutInlining();
      next = next + 1 == fixture.pool.length ? 0 : next + 1;
    }
    renewedBytes += threads.getCurrentThreadAllocatedBytes() - before;
  }

  /** Inlined into JMH's loop, a general copier takes seconds to compile, and the fork waits. */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private Object prepareWithoutInlining() throws Exception {
    return fixture.prepareFresh(next);
  }

  @TearDown(Level.Iteration)
  public void afterIteration() {
    fixture.renewedBytes.addAndGet(renewedBytes);
    renewedBytes = 0;
    if (fixture.hooks != null) {
      fixture.hooks.afterIteration();
    }
  }

  @Benchmark
  public void call(Blackhole answers) throws Exception {
    Strategy<Object, Object> strategy = fixture.call;
    for (Object item : items) {
      answers.consume(strategy.solve(item));
    }
  }
}
