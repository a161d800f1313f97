package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lanes that ran on the same inputs, and so can be ranked together.
 *
 * @param mode JMH's name for what was measured; "avgt" in a race
 * @param params JMH parameters of imported results, apart from the size
 * @param paired whether forks ran in interleaved rounds; not so for imported results
 * @param copies whether each call includes a copy of its input
 * @param baselineNanos the time of a call that does nothing but that copy, if it was measured
 */
public record Heat(
    String problem,
    @Nullable String workload,
    @Nullable Long size,
    String mode,
    Map<String, String> params,
    @Nullable Integer pool,
    @Nullable Long heapBytes,
    boolean paired,
    boolean copies,
    @Nullable Double baselineNanos,
    List<Lane> lanes) {

  public Heat {
    requireNonNull(problem, "problem");
    requireNonNull(mode, "mode");
    requireNonNull(params, "params");
    lanes = List.copyOf(lanes);
  }

  public Heat withLanes(List<Lane> changed) {
    return new Heat(
        problem,
        workload,
        size,
        mode,
        params,
        pool,
        heapBytes,
        paired,
        copies,
        baselineNanos,
        changed);
  }

  public Heat withBaseline(double nanos) {
    return new Heat(
        problem, workload, size, mode, params, pool, heapBytes, paired, copies, nanos, lanes);
  }

  public Heat withParam(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(params);
    more.put(name, value);
    return new Heat(
        problem, workload, size, mode, more, pool, heapBytes, paired, copies, baselineNanos, lanes);
  }

  public Heat plus(String id, Fork fork) {
    return withLanes(lanes.stream().map(l -> l.id().equals(id) ? l.plus(fork) : l).toList());
  }

  public Heat without(String id) {
    return withLanes(lanes.stream().filter(lane -> !lane.id().equals(id)).toList());
  }

  public Lane lane(String id) {
    return Names.find("row", id, lanes, Lane::id);
  }

  /** How many rounds have begun. */
  public int rounds() {
    int rounds = 0;
    for (Lane lane : lanes) {
      List<Fork> forks = lane.forks();
      rounds = forks.isEmpty() ? rounds : Math.max(rounds, forks.get(forks.size() - 1).round() + 1);
    }
    return rounds;
  }

  public Series series() {
    return new Series(problem, workload, mode, params);
  }
}
