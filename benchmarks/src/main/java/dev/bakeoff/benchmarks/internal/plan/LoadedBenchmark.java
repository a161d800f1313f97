package dev.bakeoff.benchmarks.internal.plan;

import dev.bakeoff.benchmarks.internal.child.BenchmarkInfo;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Meters;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Heap;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.suite.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A JMH benchmark with a value for each of its params, and the means to start its forks. */
public record LoadedBenchmark(LoadedSuite suite, BenchmarkInfo info, Map<String, String> params) {
  private static final String HINTS = "-XX:CompileCommandFile=";

  Identity identity() {
    return Identity.of(
        info.name(), info.mode(), params, info.threads(), info.measurement().batchSize());
  }

  /** With the arguments of its {@code @Fork}. */
  public Jvm jvm() {
    return suite.jvm().after(info.jvmArgs());
  }

  public ChildJvm start(int padding, List<String> more) {
    List<String> flags = flags();
    flags.addAll(more);
    flags.add(Meters.JVM_ARG);
    // A JVM reads only one such file.
    if (jvm().args().stream().anyMatch(arg -> arg.startsWith(HINTS))) {
      suite.hints().forEach(hint -> flags.add("-XX:CompileCommand=" + hint));
    } else {
      flags.add(HINTS + suite.hintsFile());
    }
    return jvm().start(suite.classPath(), flags, new Job.Benchmark(info, params, padding));
  }

  /** There JMH does the forking, and adds its own hints. */
  public ChildJvm profile(String profiler) {
    var job =
        new Job.Profile(new Job.Benchmark(info, params, 0), profiler, jvm().arguments(flags()));
    return suite.jvm().start(suite.classPath(), List.of(), job);
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>(Heap.growingFlags(jvm().args()));
    flags.addAll(suite.flags());
    return flags;
  }
}
