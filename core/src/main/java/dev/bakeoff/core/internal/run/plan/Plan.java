package dev.bakeoff.core.internal.run.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to measure, and how that is to be judged.
 *
 * @param budgetSeconds for all forks together; null for the default
 * @param gate null unless it holds a new build against an old one
 * @param shards the parts of larger plans that it holds
 */
public record Plan(
    @Nullable Long seed,
    @Nullable Double budgetSeconds,
    @Nullable Strictness gate,
    List<RaceCase> cases,
    List<Shard> shards) {
  public Plan {
    cases = List.copyOf(cases);
    shards = List.copyOf(shards);
  }

  /** One that has no cases yet. */
  public static Plan of(
      @Nullable Long seed,
      @Nullable Double budgetSeconds,
      @Nullable Strictness gate,
      List<Shard> shards) {
    return new Plan(seed, budgetSeconds, gate, List.of(), shards);
  }
}
