package dev.bakeoff.benchmarks.internal.child.timing;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs a JMH profiler. Some wrap the {@code java} command, so here JMH does the forking. */
public final class JmhProfilerDriver {
  private JmhProfilerDriver() {}

  public static Event profile(Job.Profile job) throws IOException, RunnerException {
    Path file = Files.createTempFile("bakeoff-", ".job");
    try {
      List<String> jvmArgs = new ArrayList<>(job.jvmArgs());
      ChainedOptionsBuilder timed;
      if (job.timed() instanceof Job.Measure measure) {
        Files.writeString(file, Wire.encode(measure));
        jvmArgs.add("-D" + StrategyFixture.JOB_PROPERTY + "=" + file);
        timed = StrategyDriver.options(measure.style());
      } else {
        timed = BenchmarkDriver.options((Job.Benchmark) job.timed());
      }
      String[] profiler = job.profiler().split(":", 2);
      var options =
          timed
              .forks(1)
              .jvmArgs(jvmArgs.toArray(String[]::new))
              .warmupIterations(4)
              .warmupTime(TimeValue.milliseconds(400))
              .measurementIterations(3)
              .measurementTime(TimeValue.milliseconds(400))
              .addProfiler(profiler[0], profiler.length > 1 ? profiler[1] : "")
              .build();
      // runSingle would refuse a benchmark that declares several modes.
      return new Event.Profiled(text(new Runner(options).run().iterator().next()));
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static String text(RunResult run) {
    var text = new StringJoiner("\n");
    for (String label : run.getSecondaryResults().keySet()) {
      Result<?> result = requireNonNull(run.getSecondaryResults().get(label));
      text.add(
          Double.isNaN(result.getScore())
              ? withoutIdleThreads(result.extendedInfo().strip())
              : "%s: %s %s"
                  .formatted(label, Words.number(result.getScore()), result.getScoreUnit()));
    }
    return text.toString();
  }

  /**
   * The stack profiler counts the JVM's own threads, which have no frames. Its first column stays a
   * share of all threads.
   */
  private static String withoutIdleThreads(String text) {
    return text.replaceAll("(?m)^.*<stack is empty.*\\R*", "");
  }
}
