package dev.bakeoff.benchmarks.internal.wire;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.plan.Metric;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The serialized form of a {@link Job.Measure}. It is a plain class, because deserializing a record
 * would add a tenth to a fork's start-up time.
 */
final class CompactMeasureJob implements Serializable {
  private static final long serialVersionUID = 1;

  private final String provider;
  private final @Nullable String strategy;
  private final @Nullable String entry;
  private final String workload;
  private final int size;
  private final @Nullable String file;
  private final long seed;
  private final int inputs;
  private final int[] records;
  private final int offset;
  private final int padding;
  private final int threads;
  private final Metric metric;
  private final int batch;
  private final boolean restarts;

  CompactMeasureJob(Job.Measure job) {
    provider = job.code().provider();
    strategy = job.strategy();
    entry = strategy == null ? null : job.code().entries().get(strategy);
    workload = job.set().workload();
    size = requireNonNullElse(job.set().size(), -1);
    file = job.set().file();
    seed = job.seed();
    inputs = job.inputs();
    records = job.records().stream().mapToInt(record -> record).toArray();
    offset = job.offset();
    padding = job.padding();
    threads = job.style().threads();
    metric = job.style().metric();
    batch = job.style().batch();
    restarts = job.style().restarts();
  }

  private Object readResolve() {
    var code =
        new Job.Code(
            provider, strategy == null || entry == null ? Map.of() : Map.of(strategy, entry));
    var set = new InputSet(workload, size < 0 ? null : size, file);
    return new Job.Measure(
        code,
        strategy,
        set,
        seed,
        inputs,
        Arrays.stream(records).boxed().toList(),
        offset,
        padding,
        new Job.CallStyle(threads, metric, batch, restarts));
  }
}
