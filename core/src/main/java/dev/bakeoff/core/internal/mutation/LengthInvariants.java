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
  private final InputPartsByPath samples;
  final Set<String> tied = new HashSet<>();

  /** Lists that are always of one length, or of another's, as a workload may have them by habit. */
  final Set<String> perhapsTied = new HashSet<>();

  private final Map<String, List<long[]>> magnitudes = new HashMap<>();

  private LengthInvariants(InputPartsByPath samples) {
    this.samples = samples;
  }

  static LengthInvariants find(InputPartsByPath samples) {
    var ties = new LengthInvariants(samples);
    List<String> lists = samples.where(InputTree::isResizable);
    List<String> numbers = samples.where(part -> EdgeValues.isWhole(part.value));
    Stream.concat(lists.stream(), numbers.stream())
        .forEach(path -> ties.magnitudes.put(path, samples.magnitudes(path)));
    List<String> counts = numbers.stream().filter(path -> !path.contains("[]")).toList();
    for (String list : lists) {
      ties.tieLengths(list, lists, counts);
      if (OrderInvariants.hasAPattern(samples.at(list))
          || BalancedBrackets.areOnlyBrackets(samples.at(list))) {
        ties.tieAllWithin(list);
      }
    }
    for (String number : numbers) {
      lists.forEach(list -> ties.tieIndices(number, list));
      if (number.contains("[]")) {
        counts.forEach(count -> ties.tieIndices(number, count));
      }
    }
    ties.perhapsTied.removeAll(ties.tied);
    return ties;
  }

  private List<long[]> magnitudes(String path) {
    return requireNonNull(magnitudes.get(path));
  }

  private void tieLengths(String list, List<String> lists, List<String> counts) {
    long[] lengths = magnitudes(list).stream().flatMapToLong(LongStream::of).distinct().toArray();
    boolean rectangular =
        isOnePerSample(list) && magnitudes(list).stream().anyMatch(each -> each.length > 2);

    if (lengths.length == 1) {
      perhapsTied.add(list);
    } else if (rectangular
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
        // The sides of a square are no habit.
        boolean apart = lists.contains(other) && !(list + other).contains("[]");
        (apart ? perhapsTied : tied).addAll(List.of(list, other));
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

  private boolean isOnePerSample(String path) {
    return magnitudes(path).stream()
        .allMatch(each -> LongStream.of(each).allMatch(n -> n == each[0]));
  }

  /** Whether the length is always this function of two figures, give or take a constant. */
  private boolean follows(String list, String first, String second, LongBinaryOperator function) {
    Set<Long> offsets = new HashSet<>();
    for (int i = 0; i < magnitudes(list).size(); i++) {
      long[] length = magnitudes(list).get(i);
      long[] a = magnitudes(first).get(i);
      long[] b = magnitudes(second).get(i);
      if (length.length > 0 && a.length > 0 && b.length > 0 && length[0] > 0) {
        offsets.add(length[0] - function.applyAsLong(a[0], b[0]));
      }
    }
    return offsets.size() == 1;
  }

  /** Numbers are indices if they stay within a bound, and come up to it whatever it is. */
  private void tieIndices(String number, String bound) {
    Set<Long> reached = new HashSet<>();
    boolean fromOne = true;
    boolean own = number.equals(bound + "[]");
    boolean points = own && OrderInvariants.pointsWithin(samples.at(bound));
    for (int i = 0; i < magnitudes(number).size(); i++) {
      long limit = LongStream.of(magnitudes(bound).get(i)).max().orElse(0);
      for (long value : magnitudes(number).get(i)) {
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
      samples
          .where(part -> part.isResizable() && number.startsWith(part.path + "[]"))
          .forEach(tied::add);
    }
  }

  private void tieAllWithin(String list) {
    tied.addAll(samples.where(part -> part.path.equals(list) || part.path.startsWith(list + "[]")));
  }
}
