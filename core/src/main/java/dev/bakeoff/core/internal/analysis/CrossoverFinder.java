package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the sizes at which the lead changes hands. */
public final class CrossoverFinder {
  /** A lead that a few rounds can show. */
  private static final double CLEAR_LEAD = 1.6;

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
   * The size to measure next, if it would at least halve the range of this crossover. It is where
   * the two lines, as they are drawn so far, are just far enough apart for a quick verdict (false
   * position): at the crossover itself nobody wins, so nothing would be shown there.
   */
  public static Optional<Long> nextSize(Crossover crossover, List<Standings> series) {
    List<Standings> span =
        series.stream()
            .filter(s -> size(s) >= crossover.low() && size(s) <= crossover.high())
            .toList();
    double below = sizeAtLead(span, crossover.below(), crossover.above(), Math.log(CLEAR_LEAD));
    double above = sizeAtLead(span, crossover.below(), crossover.above(), -Math.log(CLEAR_LEAD));
    double gainBelow = below / atLeastOne(crossover.low());
    double gainAbove = (double) crossover.high() / above;
    long size = Math.round(gainBelow > gainAbove ? below : above);
    return Math.max(gainBelow, gainAbove) >= 2 && span.stream().noneMatch(s -> size(s) == size)
        ? Optional.of(size)
        : Optional.empty();
  }

  /** The first size at which the log lead of one over the other falls to this, on log axes. */
  private static double sizeAtLead(List<Standings> span, String first, String other, double lead) {
    List<Standings> both =
        span.stream().filter(r -> r.row(first).isPresent() && r.row(other).isPresent()).toList();
    int after = 1;
    while (after < both.size() - 1 && lead(both.get(after), first, other) > lead) {
      after++;
    }
    double before = lead(both.get(after - 1), first, other);
    double share = (before - lead) / (before - lead(both.get(after), first, other));
    double from = atLeastOne(size(both.get(after - 1)));
    return from * Math.pow((double) size(both.get(after)) / from, Math.max(0, Math.min(1, share)));
  }

  private static boolean isSlower(Standings standings, String id) {
    return standings.row(id).filter(row -> row.verdict() == Verdict.SLOWER).isPresent();
  }

  private static Crossover between(List<Standings> span) {
    Standings lower = span.get(0);
    Standings upper = span.get(span.size() - 1);
    String below = lower.first().id();
    String above = upper.first().id();
    long size = Math.round(sizeAtLead(span, below, above, 0));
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
