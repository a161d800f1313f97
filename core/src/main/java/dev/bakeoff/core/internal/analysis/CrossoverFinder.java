package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Finds the sizes at which the lead changes hands. */
public final class CrossoverFinder {
  private CrossoverFinder() {}

  /** The standings ascend in size. Leads that were never shown make no crossover. */
  static List<Crossover> find(List<Standings> series) {
    List<Crossover> found = new ArrayList<>();
    int start = 0;
    for (int high = 1; high < series.size(); high++) {
      Standings upper = series.get(high);
      // Looking further back than this finds only a range too wide to be of use.
      for (int low = high - 1; low >= Math.max(start, high - 100); low--) {
        Standings lower = series.get(low);
        if (isSlower(lower, upper.first().id()) && isSlower(upper, lower.first().id())) {
          found.add(between(series.subList(low, high + 1)));
          start = high;
          break;
        }
      }
    }
    return found;
  }

  /**
   * The size to measure next in order to narrow the range, if that is worth a case. It lies halfway
   * between one end of the range and the estimate: at the crossover itself nobody wins, so nothing
   * would be shown there.
   */
  public static Optional<Long> nextSize(Crossover crossover, Collection<Long> measured) {
    long low = crossover.low();
    long high = crossover.high();
    var inner = new TreeSet<>(measured);
    inner.add(crossover.size());
    double aboveLow = (double) requireNonNull(inner.higher(low));
    double belowHigh = atLeastOne(requireNonNull(inner.lower(high)));
    boolean lowSide = aboveLow / atLeastOne(low) >= (double) high / belowHigh;
    double from = lowSide ? atLeastOne(low) : belowHigh;
    double to = lowSide ? aboveLow : (double) high;
    long middle = Math.round(Math.sqrt(from * to));
    return to / from > 2 && !measured.contains(middle) ? Optional.of(middle) : Optional.empty();
  }

  private static boolean isSlower(Standings standings, String id) {
    return standings.row(id).filter(row -> row.verdict() == Verdict.SLOWER).isPresent();
  }

  private static Crossover between(List<Standings> span) {
    Standings lower = span.get(0);
    Standings upper = span.get(span.size() - 1);
    String below = lower.first().id();
    String above = upper.first().id();
    List<Standings> both =
        span.stream().filter(r -> r.row(below).isPresent() && r.row(above).isPresent()).toList();
    int after = 1;
    while (lead(both.get(after), below, above) > 0) {
      after++;
    }
    double before = lead(both.get(after - 1), below, above);
    double share = before / (before - lead(both.get(after), below, above));
    double from = atLeastOne(size(both.get(after - 1)));
    long size = Math.round(from * Math.pow((double) size(both.get(after)) / from, share));
    Series s = lower.raceCase().series();
    return new Crossover(
        s.problem(),
        s.workload(),
        s.mode(),
        s.params(),
        s.threads(),
        s.metric().toString(),
        below,
        above,
        size,
        size(lower),
        size(upper));
  }

  private static double lead(Standings standings, String a, String b) {
    return Math.log(
        standings.row(b).orElseThrow().ratio() / standings.row(a).orElseThrow().ratio());
  }

  private static long size(Standings standings) {
    return requireNonNull(standings.raceCase().size());
  }

  private static double atLeastOne(long size) {
    return (double) Math.max(1, size);
  }
}
