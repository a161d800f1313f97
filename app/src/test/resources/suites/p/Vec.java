package p;

import java.nio.file.*;
import java.util.concurrent.*;
import jdk.incubator.vector.*;
import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
@Fork(value = 1, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class Vec {
  int[] a = new int[64];

  IntVector load() {
    return IntVector.fromArray(IntVector.SPECIES_128, a, 0);
  }

  @TearDown
  public void down() {
    throw new IllegalStateException("tear-down ran: wrong answer");
  }

  @Benchmark
  public int sum() {
    return load().reduceLanes(VectorOperators.ADD);
  }
}
