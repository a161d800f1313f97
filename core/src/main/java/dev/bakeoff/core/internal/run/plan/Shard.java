package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the jobs that a plan is spread over.
 *
 * @param index from 1
 * @param plan a digest of the whole plan, the same in all its shards
 */
public record Shard(int index, int count, String plan) {
  private static final int MAX_COUNT = 10_000;

  public Shard {
    requireNonNull(plan, "plan");
    if (index < 1 || index > count || count > MAX_COUNT) {
      throw new IllegalArgumentException(
          "a shard is I/N, with I from 1 to N, and N at most 10,000");
    }
  }

  /** Those that the plans of these have besides them. */
  public static List<Shard> missing(List<Shard> present) {
    return present.stream()
        .map(shard -> new Shard(1, shard.count, shard.plan))
        .distinct()
        .flatMap(
            first ->
                IntStream.rangeClosed(1, first.count)
                    .mapToObj(i -> new Shard(i, first.count, first.plan)))
        .filter(shard -> !present.contains(shard))
        .toList();
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
