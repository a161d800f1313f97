package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Heat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One recommendation.
 *
 * @param strategy null if none fits
 * @param ties those that are not shown to be worse
 */
public record Choice(@Nullable String strategy, List<String> ties, String reason) {
  /** A row at the size that was asked for. Time and reach are logarithms. */
  private record Estimate(String id, double time, double reach, @Nullable Double bytes) {}

  /**
   * Chooses among the heats of one series.
   *
   * @param size null for the largest that was measured
   * @param maxBytes the most that a call may allocate and retain
   */
  public static Choice of(
      List<Heat> series, @Nullable Long size, @Nullable Long maxBytes, double margin) {
    List<Heat> heats = series.stream().sorted(Comparator.comparingLong(Choice::size)).toList();
    Heat last = heats.get(heats.size() - 1);
    if (size != null && last.size() == null) {
      throw new BadInputException(
          "--size does not apply: " + last.series().title() + " has no sizes");
    }
    long wanted = size == null ? size(last) : size;
    Heat upper = heats.stream().filter(heat -> size(heat) >= wanted).findFirst().orElse(last);
    int at = heats.indexOf(upper);
    boolean measured = size(upper) == wanted;
    Heat other = measured || heats.size() == 1 ? upper : heats.get(at == 0 ? 1 : at - 1);
    // 0 at the upper heat and 1 at the other; outside that range it is extrapolation.
    double share =
        other.equals(upper)
            ? 0
            : (log(wanted) - log(size(upper))) / (log(size(other)) - log(size(upper)));

    List<Estimate> all = estimates(upper, other, share, margin);
    if (maxBytes != null && all.stream().allMatch(e -> e.bytes == null)) {
      throw new BadInputException(
          "--max-memory cannot be applied: these results hold no allocation figures");
    }
    Set<String> fitting = new HashSet<>();
    all.stream()
        .filter(e -> maxBytes == null || (e.bytes != null && Math.round(e.bytes) <= maxBytes))
        .forEach(e -> fitting.add(e.id));
    var reason = new StringJoiner(" ");
    reason.add(
        "For "
            + upper.series().title(last.size() == null ? null : wanted)
            + (size == null && heats.size() > 1 ? " (the largest measured):" : ":"));
    Choice choice;
    if (fitting.isEmpty()) {
      choice = new Choice(null, List.of(), nothingFits(all));
    } else if (measured) {
      choice = measured(Ranking.of(only(upper, fitting), margin));
    } else {
      choice =
          estimated(estimates(only(upper, fitting), only(other, fitting), share, margin), margin);
    }
    reason.add(choice.reason);
    if (!measured) {
      reason.add(basis(wanted, size(upper), size(other), share));
    }
    List<String> left = all.stream().map(Estimate::id).filter(id -> !fitting.contains(id)).toList();
    if (!left.isEmpty() && !fitting.isEmpty()) {
      reason.add("Not shown to fit the memory limit: " + Words.list(left) + ".");
    }
    return new Choice(choice.strategy, choice.ties, reason.toString());
  }

  private static Choice measured(Ranking ranking) {
    List<String> ties =
        ranking.rows().stream()
            .skip(1)
            .filter(row -> row.verdict() != Verdict.SLOWER)
            .map(Row::id)
            .toList();
    return new Choice(ranking.first().id(), ties, ranking.summary());
  }

  private static Choice estimated(List<Estimate> estimates, double margin) {
    Estimate best = estimates.get(0);
    List<String> ties =
        estimates.stream()
            .skip(1)
            .filter(
                e ->
                    e.time - best.time
                        <= Math.max(Math.max(e.reach, best.reach), Math.log1p(margin)))
            .map(Estimate::id)
            .toList();
    String reason = best.id + " should take about " + Words.time(Math.exp(best.time)) + " a call";
    if (estimates.size() > 1) {
      Estimate second = estimates.get(1);
      reason +=
          ", and %s %s times as long"
              .formatted(second.id, Words.number(Math.exp(second.time - best.time)));
    }
    return new Choice(
        best.id, ties, reason + (ties.isEmpty() ? "." : "; that is too close to call."));
  }

  private static String nothingFits(List<Estimate> all) {
    return all.stream()
        .filter(e -> e.bytes != null)
        .min(Comparator.comparingDouble(e -> requireNonNull(e.bytes)))
        .map(
            e ->
                "nothing fits the memory limit; %s needs the least, %s."
                    .formatted(e.id, Words.bytes(requireNonNull(e.bytes))))
        .orElse("no strategy was measured on both sides of this size.");
  }

  private static String basis(long wanted, long a, long b, double share) {
    String sizes = Words.count(Math.min(a, b)) + " and " + Words.count(Math.max(a, b));
    if (share > 0) {
      return "This is interpolated between sizes " + sizes + ".";
    }
    return "This is extrapolating from %s, so measure it before you rely on it: compare --size %d."
        .formatted(
            a == b
                ? "size " + Words.count(a) + " alone, whose figures these are"
                : "sizes " + sizes,
            wanted);
  }

  /**
   * Fastest first. A row that one of the heats lacks, such as one that was too slow, is left out.
   */
  private static List<Estimate> estimates(Heat near, Heat far, double share, double margin) {
    Ranking others = Ranking.of(far, margin);
    List<Estimate> estimates = new ArrayList<>();
    for (Row a : Ranking.of(near, margin).rows()) {
      others.row(a.id()).ifPresent(b -> estimates.add(blend(a, b, share)));
    }
    estimates.sort(Comparator.comparingDouble(Estimate::time));
    return estimates;
  }

  private static Estimate blend(Row a, Row b, double share) {
    Double bytesA = bytes(a);
    Double bytesB = bytes(b);
    // Doubt grows with the distance from what was measured.
    double reach = Math.max(reach(a), reach(b)) * (Math.abs(1 - share) + Math.abs(share));
    return new Estimate(
        a.id(),
        (1 - share) * Math.log(a.nanos()) + share * Math.log(b.nanos()),
        reach,
        bytesA == null || bytesB == null
            ? null
            : Math.expm1((1 - share) * Math.log1p(bytesA) + share * Math.log1p(bytesB)));
  }

  private static double reach(Row row) {
    return row.ratioHigh() == null
        ? Double.POSITIVE_INFINITY
        : Math.log(row.ratioHigh() / row.ratio());
  }

  private static @Nullable Double bytes(Row row) {
    return row.memoryBytes() == null ? null : Math.rint(row.memoryBytes());
  }

  private static Heat only(Heat heat, Set<String> ids) {
    return heat.withLanes(heat.lanes().stream().filter(lane -> ids.contains(lane.id())).toList());
  }

  private static long size(Heat heat) {
    return requireNonNullElse(heat.size(), -1L);
  }

  private static double log(long size) {
    return Math.log(Math.max(0.5, (double) size));
  }
}
