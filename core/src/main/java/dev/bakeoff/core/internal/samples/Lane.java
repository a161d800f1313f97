package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One competitor in a heat, with its forks.
 *
 * @param id the strategy's name, plus its JVM or build when several race
 * @param build "old" or "new" when two builds race
 * @param cost the claimed cost
 * @param score for imported results, JMH's own estimate as nanoseconds per call
 */
public record Lane(
    String id,
    String strategy,
    @Nullable String jvm,
    @Nullable String build,
    @Nullable String cost,
    @Nullable Long retainedBytes,
    @Nullable Double score,
    List<Fork> forks) {

  public Lane {
    requireNonNull(id, "id");
    requireNonNull(strategy, "strategy");
    forks = List.copyOf(forks);
    for (int i = 1; i < forks.size(); i++) {
      if (forks.get(i).round() <= forks.get(i - 1).round()) {
        throw new IllegalArgumentException("forks must be in the order of their rounds");
      }
    }
  }

  public Lane plus(Fork fork) {
    List<Fork> more = new ArrayList<>(forks);
    more.add(fork);
    return new Lane(id, strategy, jvm, build, cost, retainedBytes, score, more);
  }

  public boolean ranIn(int round) {
    return forks.stream().anyMatch(fork -> fork.round() == round);
  }

  public double secondsPerFork() {
    return forks.stream()
        .mapToDouble(f -> requireNonNullElse(f.seconds(), 0.0))
        .average()
        .orElse(0);
  }

  /** Whether most of its forks finished warming up, so that its time can be believed. */
  public boolean settled() {
    return 2 * forks.stream().filter(Fork::settled).count() >= forks.size();
  }
}
