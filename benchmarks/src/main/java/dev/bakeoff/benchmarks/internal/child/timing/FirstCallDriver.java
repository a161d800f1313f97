package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Times the one call of a fresh JVM. JMH stays out of it, since it would load and warm much that
 * the call may need.
 */
public final class FirstCallDriver {
  /** A pause in which the JIT compilers finish the work left from start-up. */
  private static final long REST_MILLIS = 30;

  @SuppressWarnings("UnusedVariable") // So that making it is not optimised away.
  private static @Nullable Object kept;

  private FirstCallDriver() {}

  public static Event measure(Job.Measure job, Wire wire) throws Exception {
    StrategyFixture fixture = StrategyFixture.install(job, null, wire::heartbeat);
    Object item = fixture.pool[0];
    Thread.sleep(REST_MILLIS);
    long start = System.nanoTime();
    Object answer = fixture.call.solve(item);
    long nanos = Math.max(1, System.nanoTime() - start);
    kept = answer;
    wire.send(Event.JvmInfo.here());
    return new Event.IterationDone(
        (double) nanos, 1, nanos, 0, 0, 0, 0, 0, 0, 0, Map.of(), false, false);
  }
}
