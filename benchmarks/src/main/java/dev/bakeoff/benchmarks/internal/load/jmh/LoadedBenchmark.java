package dev.bakeoff.benchmarks.internal.load.jmh;

import dev.bakeoff.benchmarks.internal.child.meters.ThreadMeters;
import dev.bakeoff.benchmarks.internal.child.timing.EmptyBenchmark;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A JMH benchmark with a value for each of its params, and the means to start its forks. */
public record LoadedBenchmark(LoadedSuite suite, BenchmarkInfo info, Map<String, String> params) {
  private static final String HINTS = "-XX:CompileCommandFile=";

  /** The benchmark that does nothing, on the kit's own JMH, which it was generated for. */
  public static LoadedBenchmark empty(Jvm jvm, List<Path> kit) {
    var suite =
        new LoadedSuite(
            jvm.variant(null, List.of()),
            jvm,
            kit,
            "",
            List.of(),
            jvm.jmhArguments(),
            List.of(),
            null);
    return new LoadedBenchmark(suite, EmptyBenchmark.info(), Map.of());
  }

  BenchmarkKey identity() {
    return BenchmarkKey.of(
        info.name(), info.mode(), params, info.threads(), info.measurement().batchSize());
  }

  /** With the arguments of its {@code @Fork}. */
  public Jvm jvm() {
    return suite.jvm().withBenchmarkArgs(info.jvmArgs());
  }

  public ChildJvm start(int padding, List<String> more) {
    List<String> flags = flags();
    flags.addAll(more);
    flags.add(ThreadMeters.JVM_ARG);
    if (!staysInterpreted()) {
      flags.addAll(Jvm.EARLY_LOOP);
    }
    // A JVM reads only one such file.
    if (suite.hintsFile() == null || jvm().args().stream().anyMatch(arg -> arg.startsWith(HINTS))) {
      suite.hints().forEach(hint -> flags.add("-XX:CompileCommand=" + hint));
    } else {
      flags.add(HINTS + suite.hintsFile());
    }
    return jvm().start(suite.classPath(), flags, new Job.Benchmark(info, params, padding));
  }

  /**
   * Whether its class keeps a method from the compiler. The interpreter would look up a scaled
   * threshold in all of the suite's hints again and again, which slows that method by a fifth.
   */
  private boolean staysInterpreted() {
    String type = info.name().substring(0, info.name().lastIndexOf('.'));
    return suite.hints().stream()
        .anyMatch(hint -> hint.replaceAll("[/$]", ".").startsWith("exclude," + type + "."));
  }

  /** There JMH does the forking, and adds its own hints. */
  public ChildJvm profile(String profiler) {
    var job =
        new Job.Profile(new Job.Benchmark(info, params, 0), profiler, jvm().arguments(flags()));
    return suite.jvm().start(suite.classPath(), List.of(), job);
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>(HeapFlags.growingFlags(jvm().args()));
    flags.addAll(suite.flags());
    return flags;
  }
}
