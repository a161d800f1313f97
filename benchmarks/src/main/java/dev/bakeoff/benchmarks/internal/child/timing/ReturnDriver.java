package dev.bakeoff.benchmarks.internal.child.timing;

import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH call each benchmark once, on a fresh state, and reports what the agent saw it return. */
public final class ReturnDriver {
  /** A larger value is not compared. */
  private static final int MAX_PARTS = 1_000_000;

  private ReturnDriver() {}

  /** Does not return. */
  public static Event see(Job.SeeReturns job, Wire wire) throws Exception {
    for (int i = 0; i < job.benchmarks().size(); i++) {
      int index = i;
      Job.Benchmark benchmark = job.benchmarks().get(i);
      var seen = new AtomicReference<Event>();
      // It is read before a tear-down can change it. One benchmark may call another.
      Probes.recorder =
          call -> {
            Object value = ((List<?>) call[2]).get(0);
            if (benchmark.name.endsWith("." + call[0])
                && ContentHash.digest(value).parts() <= MAX_PARTS) {
              seen.set(
                  new Event.Returned(
                      index, (String) call[1], ValuePrinter.show(value), ValueSnapshot.of(value)));
            }
          };
      try {
        new Runner(
                BenchmarkDriver.options(benchmark)
                    .mode(Mode.SingleShotTime)
                    .forks(0)
                    .verbosity(VerboseMode.SILENT)
                    .warmupIterations(0)
                    .measurementIterations(1)
                    .measurementBatchSize(1)
                    .build())
            .run();
      } catch (RunnerException e) {
        seen.set(null); // The race reports what fails.
      }
      if (seen.get() != null) {
        wire.send(seen.get());
      }
      wire.heartbeat();
    }
    return wire.exit(new Event.Finished());
  }
}
