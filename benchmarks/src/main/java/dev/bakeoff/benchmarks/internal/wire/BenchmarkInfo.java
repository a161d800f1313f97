package dev.bakeoff.benchmarks.internal.wire;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JMH benchmark in one mode, as its annotations describe it.
 *
 * @param name its class and method
 * @param group whether its threads run different methods
 * @param operations how many it counts for each call
 * @param jvm the JVM that its {@code @Fork} asks for
 * @param forks including the warm-up forks
 * @param hasIterationFixture whether it has a set-up or a tear-down for each iteration
 * @param tearsDown whether it has a tear-down for the whole fork
 */
public record BenchmarkInfo(
    String name,
    String mode,
    Map<String, List<String>> params,
    int threads,
    boolean group,
    int operations,
    @Nullable String jvm,
    List<String> jvmArgs,
    int forks,
    Iterations warmup,
    Iterations measurement,
    boolean hasIterationFixture,
    boolean tearsDown)
    implements Serializable {
  /** So many iterations, each of this length or, as single shots, of this many calls. */
  public record Iterations(int count, long nanos, int batchSize) implements Serializable {}

  public boolean isSingleShot() {
    return mode.equals("ss");
  }

  /** Whether JMH times a loop of calls, and not each call. */
  public boolean timesALoop() {
    return mode.equals("avgt") || mode.equals("thrpt");
  }

  /**
   * How long JMH would run it for one set of params, apart from starts, set-ups and single shots.
   */
  public double plainJmhSeconds() {
    return isSingleShot()
        ? 0
        : forks
            * ((double) warmup.count * (double) warmup.nanos
                + (double) measurement.count * (double) measurement.nanos)
            / 1e9;
  }
}
