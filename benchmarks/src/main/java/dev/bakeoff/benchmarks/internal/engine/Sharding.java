package dev.bakeoff.benchmarks.internal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.options.RaceOptions;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Assigns the cases of a plan to shards, the same way on every machine. */
final class Sharding {
  /**
   * A case, before anything has run.
   *
   * @param curve the same for cases that differ only in size, and are better on one machine; they
   *     come in order of size
   * @param names sets it apart from any other
   */
  record Part(Object curve, String names, int subjects, long changes) {}

  private Sharding() {}

  /** For each part, its shard, from 1. */
  static int[] assign(List<Part> parts, int count) {
    Map<Object, List<Integer>> curves =
        IntStream.range(0, parts.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> parts.get(i).curve, LinkedHashMap::new, Collectors.toList()));
    int[] shards = new int[parts.size()];
    if (curves.size() < count) {
      // Neighbouring sizes stay together, so that the sizes added near a crossover are one shard's
      // alone.
      List<Integer> order = curves.values().stream().flatMap(List::stream).toList();
      for (int i = 0; i < order.size(); i++) {
        shards[order.get(i)] = 1 + (int) ((long) i * Math.min(count, order.size()) / order.size());
      }
      return shards;
    }
    long[] loads = new long[count];
    ToLongFunction<List<Integer>> weight =
        curve -> curve.stream().mapToLong(i -> parts.get(i).subjects).sum();
    for (List<Integer> curve :
        curves.values().stream().sorted(Comparator.comparingLong(weight).reversed()).toList()) {
      int lightest =
          IntStream.range(0, count)
              .boxed()
              .min(Comparator.comparingLong(i -> loads[i]))
              .orElseThrow();
      loads[lightest] += weight.applyAsLong(curve);
      curve.forEach(i -> shards[i] = 1 + lightest);
    }
    return shards;
  }

  /** Jobs that were given other cases or thresholds must not pass for shards of one plan. */
  static String digest(List<Part> parts, RaceOptions race, List<Integer> threads) {
    String all =
        parts.stream().map(Part::names).collect(Collectors.joining("\n"))
            + race.margin()
            + " "
            + race.failAbove()
            + " "
            + race.failAboveAlloc()
            + threads
            + race.metric();
    return UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).toString().substring(0, 8);
  }
}
