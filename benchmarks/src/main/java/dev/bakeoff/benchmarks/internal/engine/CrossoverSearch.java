package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.analysis.CrossoverFinder;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Series;
import dev.bakeoff.core.results.Crossover;
import java.util.ArrayList;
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
  record Step(Slot upper, long size) {}

  private final Set<String> tried = new HashSet<>();

  List<Step> next(List<Slot> slots) {
    Map<Series, NavigableMap<Long, Slot>> bySeries = new LinkedHashMap<>();
    for (Slot slot : slots) {
      RaceCase raceCase = slot.saved.raceCase();
      if (raceCase.size() != null
          && !raceCase.gates()
          && !raceCase.ofSuite()
          && !slot.admissible.withoutFault().isEmpty()) {
        bySeries
            .computeIfAbsent(raceCase.series(), series -> new TreeMap<>())
            .put(raceCase.size(), slot);
      }
    }
    return bySeries.values().stream()
        .filter(series -> series.size() > 1 && series.values().stream().allMatch(Slot::hasHadALook))
        .flatMap(series -> steps(series).stream())
        .filter(step -> tried.add(step.upper.saved.raceCase().series().title(step.size)))
        .toList();
  }

  private static List<Step> steps(NavigableMap<Long, Slot> series) {
    List<Step> steps = new ArrayList<>();
    for (SizeTrend trend :
        SizeTrend.of(series.values().stream().map(slot -> slot.admissible).toList())) {
      for (Crossover crossover : trend.crossovers()) {
        // A case inside the range may yet narrow it, if it is given a few more rounds.
        if (series.subMap(crossover.low(), false, crossover.high(), false).values().stream()
            .allMatch(slot -> slot.makesCloseCalls() || slot.stoppingRule.next().isEmpty())) {
          Slot upper = requireNonNull(series.get(crossover.high()));
          CrossoverFinder.nextSize(crossover, series.keySet())
              .ifPresent(size -> steps.add(new Step(upper, size)));
        }
      }
    }
    return steps;
  }
}
