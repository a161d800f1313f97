package example;

import org.openjdk.jmh.annotations.Benchmark;

public class WorkBenchmark {
  @Benchmark
  public long work() {
    return Work.run();
  }
}
