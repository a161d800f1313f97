package p;

import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
public class Br implements java.util.concurrent.Callable<String> {
  int n;

  @Benchmark
  public String call() {
    return Integer.toString(n++);
  }
}
