package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a race measures, for how long, and how it is judged.
 *
 * @param budget null for the default
 * @param minFork each fork is measured for at least this long
 * @param onlyChanged whether a gate spares what can reach no change
 * @param shard this job's share; its plan is not known yet
 */
public record RaceOptions(
    Metric metric,
    @Nullable Duration budget,
    Duration minFork,
    double margin,
    @Nullable Double failAbove,
    @Nullable Double failAboveAlloc,
    boolean failUnresolved,
    boolean onlyChanged,
    @Nullable Shard shard) {
  public VerdictRules rules() {
    return VerdictRules.race(margin, failAbove).withFailAboveAlloc(failAboveAlloc);
  }
}
