package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.analysis.CrossoverFinder;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.results.Crossover;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Finds the sizes that would narrow the crossovers of a race. It names each only once. */
final class CrossoverSearch {
  /** A size to add, and the case at the upper end of the range that it lies in. */
  record Step(Crossover crossover, ScheduledCase upper, long size) {}

  /** One for each end of its range. Each further size costs as much, and narrows it less. */
  private static final int DEFAULT_SIZES_FOR_A_CROSSOVER = 2;

  private final Set<String> tried = new HashSet<>();
  private final Map<List<?>, Integer> added = new HashMap<>();
  private final int sizesForACrossover;

  /** A budget that the user gave is there to be spent. */
  CrossoverSearch(boolean defaultBudget) {
    this.sizesForACrossover = defaultBudget ? DEFAULT_SIZES_FOR_A_CROSSOVER : Integer.MAX_VALUE;
  }

  List<Step> next(List<ScheduledCase> slots) {
    Map<Series, NavigableMap<Long, ScheduledCase>> bySeries = new LinkedHashMap<>();
    for (ScheduledCase scheduled : slots) {
      RaceCase raceCase = scheduled.saved.raceCase();
      if (raceCase.size() != null
          && scheduled.stoppingRule.question().seeksCrossovers()
          && !raceCase.holdsBenchmarks()
          && !scheduled.admissible.withoutFailure().isEmpty()) {
        bySeries
            .computeIfAbsent(raceCase.series(), series -> new TreeMap<>())
            .put(raceCase.size(), scheduled);
      }
    }
    return bySeries.values().stream()
        .filter(
            series ->
                series.size() > 1
                    && series.values().stream().allMatch(ScheduledCase::reachedFirstVerdict))
        .flatMap(series -> steps(series).stream())
        .filter(step -> tried.add(step.upper.saved.raceCase().series().title(step.size)))
        .filter(this::isWithinLimit)
        .toList();
  }

  private boolean isWithinLimit(Step step) {
    var key =
        List.of(
            step.upper.saved.raceCase().series(), step.crossover.below(), step.crossover.above());
    return added.merge(key, 1, Integer::sum) <= sizesForACrossover;
  }

  private static List<Step> steps(NavigableMap<Long, ScheduledCase> series) {
    List<Step> steps = new ArrayList<>();
    for (SizeTrend trend :
        SizeTrend.of(series.values().stream().map(scheduled -> scheduled.admissible).toList())) {
      for (Crossover crossover : trend.crossovers()) {
        // A case inside the range may yet narrow it, if it is given a few more rounds.
        if (series.subMap(crossover.low(), false, crossover.high(), false).values().stream()
            .allMatch(scheduled -> scheduled.reachedCloseCallRound() || scheduled.next.isEmpty())) {
          ScheduledCase upper = requireNonNull(series.get(crossover.high()));
          CrossoverFinder.nextSize(crossover, trend.sizes())
              .ifPresent(size -> steps.add(new Step(crossover, upper, size)));
        }
      }
    }
    return steps;
  }
}
