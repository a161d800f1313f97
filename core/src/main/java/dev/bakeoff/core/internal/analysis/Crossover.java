package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A size at which the lead changes hands.
 *
 * @param size the estimate, where the two curves meet
 * @param low the largest measured size at which {@code below} is shown to beat {@code above}
 * @param high the next at which the reverse is shown
 */
public record Crossover(
    String problem,
    @Nullable String workload,
    String mode,
    Map<String, String> params,
    String below,
    String above,
    long size,
    long low,
    long high) {

  public Series series() {
    return new Series(problem, workload, mode, params);
  }

  public String describe() {
    return "%s is fastest below a size of about %s, and %s above it (shown between %s and %s)."
        .formatted(below, Words.count(size), above, Words.count(low), Words.count(high));
  }

  /** The rankings ascend in size. Leads that were never shown make no crossover. */
  public static List<Crossover> find(List<Ranking> series) {
    List<Crossover> found = new ArrayList<>();
    int start = 0;
    for (int high = 1; high < series.size(); high++) {
      Ranking upper = series.get(high);
      // Looking further back than this finds only a range too wide to be of use.
      for (int low = high - 1; low >= Math.max(start, high - 100); low--) {
        Ranking lower = series.get(low);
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
   * The size to measure next in order to narrow the range, if that is worth a heat. It lies halfway
   * in from one end: at the crossover itself nobody wins, so nothing would be shown there.
   */
  public Optional<Long> nextSize(Collection<Long> measured) {
    var inner = new TreeSet<>(measured);
    inner.add(size);
    double aboveLow = (double) requireNonNull(inner.higher(low));
    double belowHigh = atLeastOne(requireNonNull(inner.lower(high)));
    boolean lowSide = aboveLow / atLeastOne(low) >= (double) high / belowHigh;
    double from = lowSide ? atLeastOne(low) : belowHigh;
    double to = lowSide ? aboveLow : (double) high;
    long middle = Math.round(Math.sqrt(from * to));
    return to / from > 2 && !measured.contains(middle) ? Optional.of(middle) : Optional.empty();
  }

  private static boolean isSlower(Ranking ranking, String id) {
    return ranking.row(id).filter(row -> row.verdict() == Verdict.SLOWER).isPresent();
  }

  private static Crossover between(List<Ranking> span) {
    Ranking lower = span.get(0);
    Ranking upper = span.get(span.size() - 1);
    String below = lower.first().id();
    String above = upper.first().id();
    List<Ranking> both =
        span.stream().filter(r -> r.row(below).isPresent() && r.row(above).isPresent()).toList();
    int after = 1;
    while (lead(both.get(after), below, above) > 0) {
      after++;
    }
    double before = lead(both.get(after - 1), below, above);
    double share = before / (before - lead(both.get(after), below, above));
    double from = atLeastOne(size(both.get(after - 1)));
    long size = Math.round(from * Math.pow((double) size(both.get(after)) / from, share));
    return new Crossover(
        lower.problem(),
        lower.workload(),
        lower.mode(),
        lower.params(),
        below,
        above,
        size,
        size(lower),
        size(upper));
  }

  private static double lead(Ranking ranking, String a, String b) {
    return Math.log(ranking.row(b).orElseThrow().ratio() / ranking.row(a).orElseThrow().ratio());
  }

  private static long size(Ranking ranking) {
    return requireNonNull(ranking.size());
  }

  private static double atLeastOne(long size) {
    return (double) Math.max(1, size);
  }
}
