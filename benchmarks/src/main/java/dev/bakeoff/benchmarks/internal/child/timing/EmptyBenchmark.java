package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/** A benchmark that does nothing. One that is as fast as this has had its work optimised away. */
public class EmptyBenchmark {
  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  public void nothing() {}

  /** Describes it for a fork to run. */
  public static BenchmarkInfo info() {
    var iterations = new BenchmarkInfo.Iterations(1, Long.MAX_VALUE, 1);
    return new BenchmarkInfo(
        EmptyBenchmark.class.getName() + ".nothing",
        "avgt",
        Map.of(),
        1,
        false,
        1,
        null,
        List.of(),
        1,
        iterations,
        iterations,
        false,
        false);
  }
}
