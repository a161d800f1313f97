package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Finds the lengths and numbers that are tied to something else, such as the sides of a matrix and
 * the vertices of a graph. Changing one alone would break the input, so only the workload itself
 * gets to choose them.
 */
final class LengthInvariants {
  private final SampledParts sites;
  private final Set<String> tied = new HashSet<>();
  private final Map<String, List<long[]>> figures = new HashMap<>();

  private LengthInvariants(SampledParts sites) {
    this.sites = sites;
  }

  static Set<String> find(SampledParts sites) {
    var ties = new LengthInvariants(sites);
    List<String> lists = sites.where(InputTree::isResizable);
    List<String> numbers = sites.where(part -> EdgeValues.isWhole(part.value));
    Stream.concat(lists.stream(), numbers.stream())
        .forEach(site -> ties.figures.put(site, sites.figures(site)));
    List<String> counts = numbers.stream().filter(site -> !site.contains("[]")).toList();
    for (String list : lists) {
      ties.lengths(list, lists, counts);
      if (OrderInvariants.hasAPattern(sites.at(list)) || BalancedBrackets.areAll(sites.at(list))) {
        ties.tieAllWithin(list);
      }
    }
    for (String number : numbers) {
      lists.forEach(list -> ties.indices(number, list));
      if (number.contains("[]")) {
        counts.forEach(count -> ties.indices(number, count));
      }
    }
    return ties.tied;
  }

  private List<long[]> figures(String site) {
    return requireNonNull(figures.get(site));
  }

  private void lengths(String list, List<String> lists, List<String> counts) {
    long[] lengths = figures(list).stream().flatMapToLong(LongStream::of).distinct().toArray();
    boolean rectangular =
        isOnePerSample(list) && figures(list).stream().anyMatch(each -> each.length > 2);
    if (lengths.length == 1
        || rectangular
        || LongStream.of(lengths).allMatch(n -> Long.bitCount(n) <= 1)
        || IntStream.rangeClosed(2, 5)
            .anyMatch(k -> LongStream.of(lengths).allMatch(n -> n % k == 0))) {
      tied.add(list);
    }
    if (lengths.length == 1 || !isOnePerSample(list)) {
      return;
    }
    for (String other : Stream.concat(lists.stream(), counts.stream()).toList()) {
      if (!other.equals(list)
          && isOnePerSample(other)
          && follows(list, other, other, (a, b) -> a)) {
        tied.addAll(List.of(list, other));
      }
    }
    for (String rows : counts) {
      for (String columns : counts) {
        if (follows(list, rows, columns, (a, b) -> a * b)) {
          tied.addAll(List.of(list, rows, columns));
        }
      }
    }
  }

  private boolean isOnePerSample(String site) {
    return figures(site).stream().allMatch(each -> LongStream.of(each).allMatch(n -> n == each[0]));
  }

  /** Whether the length is always this function of two figures, give or take a constant. */
  private boolean follows(String list, String first, String second, LongBinaryOperator function) {
    Set<Long> offsets = new HashSet<>();
    for (int i = 0; i < figures(list).size(); i++) {
      long[] length = figures(list).get(i);
      long[] a = figures(first).get(i);
      long[] b = figures(second).get(i);
      if (length.length > 0 && a.length > 0 && b.length > 0 && length[0] > 0) {
        offsets.add(length[0] - function.applyAsLong(a[0], b[0]));
      }
    }
    return offsets.size() == 1;
  }

  /** Numbers are indices if they stay within a bound, and come up to it whatever it is. */
  private void indices(String number, String bound) {
    Set<Long> reached = new HashSet<>();
    boolean fromOne = true;
    boolean own = number.equals(bound + "[]");
    boolean points = own && OrderInvariants.pointsWithin(sites.at(bound));
    for (int i = 0; i < figures(number).size(); i++) {
      long limit = LongStream.of(figures(bound).get(i)).max().orElse(0);
      for (long value : figures(number).get(i)) {
        // A permutation with one number taken out reaches one further.
        if (value < -1 || value > Math.max(1, limit) + (points ? 1 : 0)) {
          return;
        }
        fromOne &= value > 0;
        if (value >= limit - (points ? 2 : 1)) {
          reached.add(limit);
        }
      }
    }
    // A plain array of numbers below its own length is mostly just a way to get repeats.
    boolean plain = own && !fromOne && !points;
    if (reached.stream().filter(limit -> limit > 3).count() >= 3 && !plain) {
      tied.addAll(List.of(number, bound));
      sites
          .where(part -> part.isResizable() && number.startsWith(part.site + "[]"))
          .forEach(tied::add);
    }
  }

  private void tieAllWithin(String list) {
    tied.addAll(sites.where(part -> part.site.equals(list) || part.site.startsWith(list + "[]")));
  }
}
