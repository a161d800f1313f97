package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.load.jmh.SuitePlan;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.nio.file.Path;
import java.util.List;

/**
 * Finds the {@link Target} of each subject of a race.
 *
 * @param kit Bakeoff's own class path
 */
public record Targets(CaseMaker problems, SuitePlan benchmarks, CallOptions calls, List<Path> kit) {
  public Target of(RaceCase raceCase, Subject subject) {
    return raceCase.holdsBenchmarks()
        ? new BenchmarkTarget(benchmarks.benchmark(raceCase, subject), calls.timeout(), kit)
        : new StrategyTarget(raceCase, subject, problems.inputs(raceCase), calls, false);
  }
}
