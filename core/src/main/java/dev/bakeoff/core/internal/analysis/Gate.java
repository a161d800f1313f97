package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.analysis.Change.Kind;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges old against new.
 *
 * @param threshold the slowdown that is put up with, as a fraction
 * @param comparisons how many are made in the whole suite; they share one allowance of false alarms
 */
public record Gate(double threshold, int comparisons) {
  public static final String OLD = "old";
  public static final String NEW = "new";

  /** One side, at one look, for the whole suite. */
  private static final double RISK = 0.01;

  /** The same row in two builds. One of the two may be missing. */
  private record Pair(Heat heat, String id, @Nullable Lane old, @Nullable Lane now) {}

  /** For heats in which both builds race. */
  public static Gate over(List<Heat> heats, double threshold) {
    return of(heats.stream().flatMap(heat -> pairs(heat).stream()).toList(), threshold);
  }

  private static Gate of(List<Pair> pairs, double threshold) {
    return new Gate(
        threshold, (int) pairs.stream().filter(p -> p.old != null && p.now != null).count());
  }

  /** The changes within a run that raced two builds. Rejected strategies have none. */
  static List<Change> changes(Run run, double threshold) {
    Gate gate = over(run.heats(), threshold);
    return run.heats().stream()
        .flatMap(heat -> pairs(heat).stream())
        .filter(
            p ->
                Stream.of(OLD, NEW)
                    .noneMatch(b -> run.findings().rejects(p.heat.problem(), p.id + "@" + b)))
        .map(pair -> gate.judge(pair, true))
        .toList();
  }

  /** The changes between two runs, whose forks are not paired. */
  public static List<Change> diff(Run old, Run now, double threshold) {
    record Key(Series series, @Nullable Long size, String id) {}
    Map<Key, Pair> pairs = new LinkedHashMap<>();
    for (Heat heat : now.heats()) {
      for (Lane lane : heat.lanes()) {
        pairs.put(
            new Key(heat.series(), heat.size(), lane.id()), new Pair(heat, lane.id(), null, lane));
      }
    }
    for (Heat heat : old.heats()) {
      for (Lane lane : heat.lanes()) {
        pairs.merge(
            new Key(heat.series(), heat.size(), lane.id()),
            new Pair(heat, lane.id(), lane, null),
            (known, unused) -> new Pair(known.heat, known.id, lane, known.now));
      }
    }
    Gate gate = of(List.copyOf(pairs.values()), threshold);
    return pairs.values().stream().map(pair -> gate.judge(pair, false)).toList();
  }

  /** The lanes of the next round, in groups that run together: old with new. */
  public List<List<Lane>> next(Heat heat) {
    int rounds = heat.rounds();
    List<List<Lane>> groups = new ArrayList<>();
    for (Pair pair : pairs(heat)) {
      List<Lane> lanes = Stream.of(pair.old, pair.now).filter(Objects::nonNull).toList();
      boolean goesOn =
          StoppingRule.lookAfter(rounds - 1) == rounds
              ? judge(pair, true).verdict() == Kind.UNRESOLVED
              : lanes.get(0).ranIn(rounds - 1);
      if (rounds < StoppingRule.MIN_ROUNDS || goesOn) {
        groups.add(lanes);
      }
    }
    return groups;
  }

  private static Collection<Pair> pairs(Heat heat) {
    Map<String, Pair> pairs = new LinkedHashMap<>();
    for (Lane lane : heat.lanes()) {
      if (lane.build() != null) {
        String id = lane.id().replaceAll("@(old|new)$", "");
        Pair known = pairs.getOrDefault(id, new Pair(heat, id, null, null));
        boolean old = lane.build().equals(OLD);
        pairs.put(id, new Pair(heat, id, old ? lane : known.old, old ? known.now : lane));
      }
    }
    return pairs.values();
  }

  private Change judge(Pair pair, boolean paired) {
    Lane old = pair.old;
    Lane now = pair.now;
    if (old == null || now == null) {
      return change(pair, Double.NaN, Double.NaN, old == null ? Kind.ADDED : Kind.REMOVED);
    }
    Gap gap = paired ? Gap.paired(now, old, Gap.Pooled.NONE) : Gap.unpaired(now, old);
    double reach = gap.reach(RISK / Math.max(1, comparisons));
    double edge = Math.log1p(threshold);
    // As in a race, only a wide gap is believed before rare outcomes have had time to show.
    boolean early = paired && gap.forks() < Standings.ROUNDS_FOR_CLOSE_CALLS;
    double caution = early ? Math.log(Standings.CLEAR_RATIO) : 0;
    Kind kind;
    if (!old.settled() || !now.settled()) {
      kind = Kind.UNRESOLVED;
    } else if (gap.log() - reach > edge + caution) {
      kind = Kind.REGRESSED;
    } else if (gap.log() + reach < -caution && gap.log() < -edge) {
      kind = Kind.IMPROVED;
    } else {
      kind = gap.log() + reach <= edge - caution ? Kind.WITHIN : Kind.UNRESOLVED;
    }
    return change(pair, gap.log(), reach, kind);
  }

  private static Change change(Pair pair, double log, double reach, Kind kind) {
    Heat in = pair.heat;
    return new Change(
        in.problem(),
        in.workload(),
        in.size(),
        in.mode(),
        in.params(),
        pair.id,
        Gap.ratio(log),
        Gap.ratio(log - reach),
        Gap.ratio(log + reach),
        kind);
  }
}
