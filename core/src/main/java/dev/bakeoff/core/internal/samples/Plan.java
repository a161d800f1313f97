package dev.bakeoff.core.internal.samples;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to measure, and how that is to be judged.
 *
 * @param budgetSeconds for all forks together; null for the default
 */
public record Plan(@Nullable Long seed, @Nullable Double budgetSeconds, List<Case> cases) {
  public Plan {
    cases = List.copyOf(cases);
  }
}
