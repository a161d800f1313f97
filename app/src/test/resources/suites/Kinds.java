import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.SynchronousQueue;
import org.openjdk.jmh.annotations.*;

/** Each benchmark throws unless it is run as its annotations say. */
public class Kinds {
  static void require(boolean holds) {
    if (!holds) {
      throw new IllegalStateException("not as annotated");
    }
  }

  static boolean hasEarlyLoop() {
    return java.lang.management.ManagementFactory.getRuntimeMXBean()
        .getInputArguments()
        .toString()
        .contains("CompileThresholdScaling");
  }

  @State(Scope.Thread)
  @Fork(jvmArgsAppend = "-Dflavour=mint")
  @Measurement(time = 30, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
  public static class Fixtures {
    @Param({"1", "2"})
    int size;

    boolean inIteration;
    boolean inCall;

    @Setup(Level.Iteration)
    public void beginIteration() {
      require(!inIteration);
      inIteration = true;
    }

    @TearDown(Level.Iteration)
    public void endIteration() {
      inIteration = false;
    }

    @Setup(Level.Invocation)
    public void beginCall() {
      inCall = true;
    }

    @TearDown
    public void endFork() throws Exception {
      Files.createFile(Path.of(System.getProperty("folder"), "torn-down-" + size));
    }

    @Benchmark
    @OperationsPerInvocation(1_000_000)
    public long[] levels() throws Exception {
      require(hasEarlyLoop());
      require(inIteration && inCall && System.getProperty("flavour").equals("mint"));
      inCall = false;
      Thread.sleep(1);
      return new long[250_000];
    }
  }

  @State(Scope.Group)
  public static class Pair {
    final SynchronousQueue<String> queue = new SynchronousQueue<>();

    @Benchmark
    @Group("handOver")
    public void put() throws InterruptedException {
      queue.put("");
    }

    @Benchmark
    @Group("handOver")
    public String take() throws InterruptedException {
      return queue.take();
    }
  }

  @State(Scope.Thread)
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 1, batchSize = 2)
  @Measurement(iterations = 2, batchSize = 3)
  public static class Shots {
    int calls;

    @TearDown
    @CompilerControl(CompilerControl.Mode.EXCLUDE)
    public void count() {
      require(!hasEarlyLoop());
      require(calls == 8);
    }

    @Benchmark
    public void counted() {
      calls++;
    }

    @Benchmark
    public void miscounted() {
      calls += 2;
    }
  }

  @State(Scope.Thread)
  public static class Unready {
    @Param({})
    String name;

    @Benchmark
    public void lacksValues() {}
  }

  public static class Elsewhere {
    @Benchmark
    @Fork(jvm = "/no/such/java")
    public void otherJvm() {}
  }
}
