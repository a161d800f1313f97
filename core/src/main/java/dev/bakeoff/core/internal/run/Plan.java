package dev.bakeoff.core.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to measure, and how that is to be judged.
 *
 * @param budgetSeconds for all forks together; null for the default
 * @param shards the parts of larger plans that it holds
 */
public record Plan(
    @Nullable Long seed, @Nullable Double budgetSeconds, List<RaceCase> cases, List<Shard> shards) {
  public Plan(
      @Nullable Long seed,
      @Nullable Double budgetSeconds,
      List<RaceCase> cases,
      @Nullable List<Shard> shards) {
    this.seed = seed;
    this.budgetSeconds = budgetSeconds;
    this.cases = List.copyOf(cases);
    this.shards = shards == null ? List.of() : List.copyOf(shards);
  }
}
