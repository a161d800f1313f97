package dev.bakeoff.benchmarks.internal.child.timing;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/** What is left of a benchmark whose work has been optimised away. */
public class EmptyBenchmark {
  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  public void nothing() {}
}
