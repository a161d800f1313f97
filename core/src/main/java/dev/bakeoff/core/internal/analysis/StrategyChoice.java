package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The strategy to take at one size, and what that rests on.
 *
 * @param near the measured size that is the one wanted, or the next above it, or the largest
 * @param far the other that the estimates are drawn from; the same if the size was measured
 * @param fitting those within the memory limit, fastest first
 * @param ties those that are not shown to be worse than the first of them
 * @param tooLarge those that are not shown to be within the limit
 * @param flattered those that look quicker than they are, which a race never crowns
 * @param missing those that lack a time at one of the two sizes, and so have no estimate
 * @param measured the standings of those that fit, if the size was measured and any do
 */
public record StrategyChoice(
    long size,
    long near,
    long far,
    List<Estimate> fitting,
    List<String> ties,
    List<Estimate> tooLarge,
    List<Subject> flattered,
    List<Missing> missing,
    @Nullable Standings measured) {

  /**
   * A row at the size that was asked for.
   *
   * @param reach the logarithm of the factor by which its ratio may be out
   * @param leaks whether it keeps more with every call, and so fits no limit
   */
  public record Estimate(
      String id, double nanos, double reach, @Nullable Double bytes, boolean leaks) {}

  /** A subject with no time at this size. */
  public record Missing(String id, long size, boolean tooSlow) {}

  /**
   * Chooses among the cases of one series, in each of which something was measured.
   *
   * @param size null for the largest
   * @param maxBytes the most that a call may allocate and retain
   */
  public static StrategyChoice of(
      List<CaseEvidence> series, @Nullable Long size, @Nullable Long maxBytes) {
    List<CaseEvidence> cases =
        series.stream().sorted(Comparator.comparingLong(StrategyChoice::size)).toList();
    CaseEvidence last = cases.get(cases.size() - 1);
    long wanted = size == null ? size(last) : size;
    CaseEvidence near = cases.stream().filter(e -> size(e) >= wanted).findFirst().orElse(last);
    int at = cases.indexOf(near);
    CaseEvidence far =
        size(near) == wanted || cases.size() == 1 ? near : cases.get(at == 0 ? 1 : at - 1);
    // 0 at the near case and 1 at the far one; outside that range it is extrapolation.
    double share =
        far.equals(near) ? 0 : (log(wanted) - log(size(near))) / (log(size(far)) - log(size(near)));

    List<Subject> flattered = flattered(near, far);
    Map<Boolean, List<Estimate>> fits =
        estimates(near, far, share).stream()
            .filter(
                e -> flattered.stream().noneMatch(subject -> subject.id().toString().equals(e.id)))
            .collect(
                Collectors.partitioningBy(
                    e ->
                        maxBytes == null
                            || (!e.leaks && e.bytes != null && Math.round(e.bytes) <= maxBytes)));
    Set<String> ids =
        requireNonNull(fits.get(true)).stream().map(Estimate::id).collect(Collectors.toSet());
    Predicate<Subject> kept = subject -> ids.contains(subject.id().toString());
    List<Estimate> fitting =
        ids.isEmpty() ? List.of() : estimates(near.keeping(kept), far.keeping(kept), share);
    Standings measured =
        ids.isEmpty() || size(near) != wanted ? null : new Standings(near.keeping(kept));
    List<Missing> missing = missing(near, far);
    List<String> ties = new ArrayList<>();
    if (measured != null) {
      measured.rows().stream()
          .skip(1)
          .filter(row -> row.verdict() != Verdict.SLOWER)
          .forEach(row -> ties.add(row.id()));
    } else if (!fitting.isEmpty()) {
      ties.addAll(closeTo(fitting, near.rules().margin()));
      // A verdict asks more than a range, so what has lost at neither size has not lost between
      // them. Nor has what won at one of them: where the lead changes hands was not measured.
      List<Standings> ends =
          List.of(new Standings(near.keeping(kept)), new Standings(far.keeping(kept)));
      boolean between = share > 0 && share < 1;
      fitting.stream()
          .skip(1)
          .map(Estimate::id)
          .filter(id -> !ties.contains(id))
          .filter(
              id ->
                  ends.stream().noneMatch(end -> hasLost(id, end))
                      || (between
                          && ends.stream()
                              .anyMatch(
                                  end -> !hasLost(id, end) && hasLost(fitting.get(0).id, end))))
          .forEach(ties::add);
      missing.stream()
          .filter(m -> mayStillLead(m, wanted, m.size == size(near) ? far : near, maxBytes))
          .forEach(m -> ties.add(m.id));
    }
    if (measured != null) {
      Sweep.of(measured)
          .ifPresent(
              sweep ->
                  ties.retainAll(
                      sweep.those(Sweep.Standing.GOOD).stream().map(p -> p.row().id()).toList()));
    }
    return new StrategyChoice(
        wanted,
        size(near),
        size(far),
        fitting,
        ties,
        requireNonNull(fits.get(false)),
        flattered,
        missing,
        measured);
  }

  private static boolean hasLost(String id, Standings standings) {
    return standings.row(id).orElseThrow().verdict() == Verdict.SLOWER;
  }

  /** None if all are, since those are then compared fairly. */
  private static List<Subject> flattered(CaseEvidence near, CaseEvidence far) {
    Map<SubjectId, Subject> found = new LinkedHashMap<>();
    for (CaseEvidence evidence : List.of(near, far)) {
      evidence.measured().stream()
          .filter(subject -> subject.facts().untimed() != null || evidence.hasTooFewCalls(subject))
          .forEach(subject -> found.putIfAbsent(subject.id(), subject));
    }
    return near.measured().stream().allMatch(subject -> found.containsKey(subject.id()))
        ? List.of()
        : List.copyOf(found.values());
  }

  /** Null if nothing fits. */
  public @Nullable String strategy() {
    return measured != null ? measured.first().id() : fitting.isEmpty() ? null : fitting.get(0).id;
  }

  private static List<String> closeTo(List<Estimate> estimates, double margin) {
    Estimate best = estimates.get(0);
    return estimates.stream()
        .skip(1)
        .filter(
            e ->
                Math.log(e.nanos / best.nanos)
                    <= Math.max(Math.max(e.reach, best.reach), Math.log1p(margin)))
        .map(Estimate::id)
        .toList();
  }

  /**
   * Whether a subject with no time here could still be the best: nothing beat it where it was
   * measured, and it timed out only at a larger size.
   */
  private static boolean mayStillLead(
      Missing missing, long wanted, CaseEvidence other, @Nullable Long maxBytes) {
    return !(missing.tooSlow && wanted > missing.size)
        && new Standings(other)
            .row(missing.id)
            .filter(row -> row.verdict() != Verdict.SLOWER)
            .filter(
                row ->
                    maxBytes == null
                        || (row.leakedBytes() == null
                            && requireNonNullElse(bytes(row), 0.0) <= maxBytes))
            .isPresent();
  }

  private static List<Missing> missing(CaseEvidence near, CaseEvidence far) {
    Map<SubjectId, Missing> missing = new LinkedHashMap<>();
    for (CaseEvidence evidence : List.of(near, far)) {
      Stream.concat(near.raceCase().subjects().stream(), far.raceCase().subjects().stream())
          .filter(s -> evidence.failure(s) != null || evidence.forks(s.id()).isEmpty())
          .forEach(
              s ->
                  missing.put(
                      s.id(),
                      new Missing(s.id().toString(), size(evidence), evidence.failure(s) != null)));
    }
    return List.copyOf(missing.values());
  }

  /** Of the rows that both have, fastest first. */
  private static List<Estimate> estimates(CaseEvidence near, CaseEvidence far, double share) {
    var others = new Standings(far);
    List<Estimate> estimates = new ArrayList<>();
    for (Row a : new Standings(near).rows()) {
      others.row(a.id()).ifPresent(b -> estimates.add(blend(a, b, share)));
    }
    estimates.sort(Comparator.comparingDouble(Estimate::nanos));
    return estimates;
  }

  private static Estimate blend(Row a, Row b, double share) {
    Double bytesA = bytes(a);
    Double bytesB = bytes(b);
    // The uncertainty grows with the distance from the measured sizes.
    double reach = Math.max(reach(a), reach(b)) * (Math.abs(1 - share) + Math.abs(share));
    return new Estimate(
        a.id(),
        a.nanos() * Math.pow(b.nanos() / a.nanos(), share),
        reach,
        bytesA == null || bytesB == null
            ? null
            : Math.expm1((1 - share) * Math.log1p(bytesA) + share * Math.log1p(bytesB)),
        a.leakedBytes() != null || b.leakedBytes() != null);
  }

  private static double reach(Row row) {
    return row.ratioHigh() == null
        ? Double.POSITIVE_INFINITY
        : Math.log(row.ratioHigh() / row.ratio());
  }

  private static @Nullable Double bytes(Row row) {
    return row.memoryBytes() == null ? null : Math.rint(row.memoryBytes());
  }

  private static long size(CaseEvidence evidence) {
    return requireNonNullElse(evidence.raceCase().size(), -1L);
  }

  private static double log(long size) {
    return Math.log(Math.max(0.5, (double) size));
  }
}
