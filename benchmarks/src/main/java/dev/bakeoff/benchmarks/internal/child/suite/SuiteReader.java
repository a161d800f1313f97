package dev.bakeoff.benchmarks.internal.child.suite;

import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Version;

/** Asks a suite's own JMH what the suite holds, and how its forks are to be started. */
public final class SuiteReader {
  private static final String HINTS = "-XX:CompileCommandFile=";

  private SuiteReader() {}

  public static Event read(Job.ReadSuite job) throws IOException {
    List<BenchmarkInfo> benchmarks = new ArrayList<>();
    var silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
    for (BenchmarkListEntry entry :
        BenchmarkList.fromString(job.list()).getAll(silent, List.of())) {
      for (Mode mode : Mode.values()) {
        if (mode != Mode.All && (entry.getMode() == mode || entry.getMode() == Mode.All)) {
          benchmarks.add(describe(entry.cloneWith(mode)));
        }
      }
    }
    // Each version has its own blackhole, and its own orders to the compiler for it.
    List<String> flags = new ArrayList<>();
    CompilerHints.addCompilerHints(flags);
    List<String> hints = new ArrayList<>();
    for (String flag : List.copyOf(flags)) {
      if (flag.startsWith(HINTS)) {
        Path file = Path.of(flag.substring(HINTS.length()));
        hints.addAll(Files.readAllLines(file));
        Files.delete(file);
        flags.remove(flag);
      }
    }

    return new Event.SuiteRead(Version.getPlainVersion(), benchmarks, flags, hints);
  }

  private static BenchmarkInfo describe(BenchmarkListEntry entry) {
    Map<String, List<String>> params = new TreeMap<>();
    entry.getParams().orElse(Map.of()).forEach((name, values) -> params.put(name, List.of(values)));
    int asked = entry.getThreads().orElse(1);
    int threads = asked == Threads.MAX ? Runtime.getRuntime().availableProcessors() : asked;
    int perGroup = Math.max(1, IntStream.of(entry.getThreadGroups()).sum());
    List<String> jvmArgs = new ArrayList<>(entry.getJvmArgsPrepend().orElse(List.of()));
    jvmArgs.addAll(entry.getJvmArgs().orElse(List.of()));
    jvmArgs.addAll(entry.getJvmArgsAppend().orElse(List.of()));
    boolean shots = entry.getMode() == Mode.SingleShotTime;
    List<Method> methods = methodsOfStates(entry);
    return new BenchmarkInfo(
        entry.getUsername(),
        entry.getMode().shortLabel(),
        params,
        (threads + perGroup - 1) / perGroup * perGroup,
        entry.getThreadGroups().length > 1,
        entry.getOperationsPerInvocation().orElse(1),
        entry.getJvm().orElse(null),
        jvmArgs,
        Math.max(1, entry.getForks().orElse(Defaults.MEASUREMENT_FORKS))
            + entry.getWarmupForks().orElse(0),
        new BenchmarkInfo.Iterations(
            entry
                .getWarmupIterations()
                .orElse(shots ? Defaults.WARMUP_ITERATIONS_SINGLESHOT : Defaults.WARMUP_ITERATIONS),
            entry.getWarmupTime().orElse(Defaults.WARMUP_TIME).convertTo(TimeUnit.NANOSECONDS),
            entry.getWarmupBatchSize().orElse(1)),
        new BenchmarkInfo.Iterations(
            entry
                .getMeasurementIterations()
                .orElse(
                    shots
                        ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT
                        : Defaults.MEASUREMENT_ITERATIONS),
            entry
                .getMeasurementTime()
                .orElse(Defaults.MEASUREMENT_TIME)
                .convertTo(TimeUnit.NANOSECONDS),
            entry.getMeasurementBatchSize().orElse(1)),
        methods.stream().anyMatch(m -> setsUp(m, Level.Iteration) || tearsDown(m, Level.Iteration)),
        methods.stream().anyMatch(m -> tearsDown(m, Level.Trial)));
  }

  /**
   * The generated class has a method that makes each state, also those that only other states need.
   */
  private static List<Method> methodsOfStates(BenchmarkListEntry entry) {
    String target = entry.generatedTarget();
    try {
      Class<?> generated =
          Class.forName(
              target.substring(0, target.lastIndexOf('.')),
              false,
              SuiteReader.class.getClassLoader());
      return Stream.of(generated.getDeclaredMethods())
          .filter(method -> method.getName().startsWith("_jmh_tryInit"))
          .flatMap(
              method ->
                  Stream.<Class<?>>iterate(
                      method.getReturnType(), Objects::nonNull, Class::getSuperclass))
          .flatMap(state -> Stream.of(state.getDeclaredMethods()))
          .toList();
    } catch (ClassNotFoundException | LinkageError e) {
      // Its first fork will fail, and say why.
      return List.of();
    }
  }

  private static boolean setsUp(Method method, Level level) {
    Setup setup = method.getAnnotation(Setup.class);
    return setup != null && setup.value() == level;
  }

  private static boolean tearsDown(Method method, Level level) {
    TearDown tearDown = method.getAnnotation(TearDown.class);
    return tearDown != null && tearDown.value() == level;
  }
}
