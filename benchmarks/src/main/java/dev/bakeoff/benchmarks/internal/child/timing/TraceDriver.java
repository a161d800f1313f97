package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.trace.Trace;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs what a timed fork would, for a moment and untimed, so that the agent sees what that is. */
public final class TraceDriver {
  private TraceDriver() {}

  /** Does not return, but throws what the code threw. */
  public static Event trace(Job.Traced job, Wire wire) throws Exception {
    for (Job timed : job.timed()) {
      ChainedOptionsBuilder options;
      if (timed instanceof Job.Measure measure) {
        StrategyFixture.install(measure, null, wire::heartbeat);
        options = StrategyDriver.options(measure.style());
      } else {
        var benchmark = (Job.Benchmark) timed;
        options = BenchmarkDriver.options(benchmark).mode(Mode.deepValueOf(benchmark.mode));
        if (benchmark.group) {
          options.timeout(TimeValue.seconds(2)); // One of its threads may be left waiting.
        }
      }
      new Runner(
              options
                  .forks(0)
                  .verbosity(VerboseMode.SILENT)
                  .warmupIterations(0)
                  .measurementIterations(1)
                  .measurementTime(TimeValue.milliseconds(10))
                  .build())
          .run();
      wire.heartbeat();
    }
    return wire.exit(new Event.Traced(Trace.soFar()));
  }
}
