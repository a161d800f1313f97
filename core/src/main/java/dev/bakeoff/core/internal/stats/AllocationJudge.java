package dev.bakeoff.core.internal.stats;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Holds the bytes that a new build allocates against the old one's. They are counted, not timed, so
 * most rounds agree exactly. But escape analysis may remove an object in one JVM and not in the
 * next, so they go through the same test as times.
 */
public final class AllocationJudge {
  /** Half the smallest object. A call that allocates less is taken to allocate this much. */
  private static final double FLOOR_BYTES = 8;

  /** The test needs some spread. */
  private static final double LEAST_SPREAD = 1e-9;

  private AllocationJudge() {}

  /**
   * With the threshold for bytes, or without one that for times. Nothing if bytes were not counted.
   */
  public static Optional<Ruling> rule(CaseEvidence evidence, Contrast ofTimes) {
    VerdictRules rules = evidence.rules();
    var contrast =
        new Contrast(
            ofTimes.subject(),
            ofTimes.against(),
            requireNonNullElse(rules.failAboveAlloc(), ofTimes.threshold()),
            ofTimes.comparisons(),
            true);
    Map<Integer, Double> old = logsByRound(evidence, contrast.against());
    double[] gaps =
        logsByRound(evidence, contrast.subject()).entrySet().stream()
            .filter(now -> old.containsKey(now.getKey()))
            .mapToDouble(now -> now.getValue() - requireNonNull(old.get(now.getKey())))
            .toArray();
    if (gaps.length == 0) {
      return Optional.empty();
    }
    Estimate gap = Estimate.meanOf(gaps);
    // An imported result has one figure, however many forks it had.
    Ruling.Outcome outcome =
        !rules.paired()
            ? contrast.outcome(gap.log(), 0, 0)
            : gap.forks() < SequentialTest.FIRST_VERDICT_ROUNDS
                ? Ruling.Outcome.UNRESOLVED
                : SequentialTest.outcome(
                    contrast, gap.log(), Math.max(LEAST_SPREAD, gap.spread()), gap.forks(), 0);
    return Optional.of(
        new Ruling(
            contrast,
            outcome,
            null,
            Statistics.ratio(gap.log()),
            Statistics.ratio(gap.log() - gap.error()),
            Statistics.ratio(gap.log() + gap.error()),
            gap.forks(),
            gap.spread(),
            0,
            null,
            null));
  }

  /** The mean over its forks, for each operation; NaN if they were not counted. */
  public static double bytes(CaseEvidence evidence, Subject subject) {
    return evidence.forks(subject.id()).stream()
        .flatMap(fork -> Stream.ofNullable(evidence.allocatedBytes(fork)))
        .mapToDouble(bytes -> bytes + (double) subject.facts().directBytes())
        .average()
        .orElse(Double.NaN);
  }

  private static Map<Integer, Double> logsByRound(CaseEvidence evidence, Subject subject) {
    int operations = subject.facts() instanceof SubjectFacts.OfBenchmark jmh ? jmh.operations() : 1;
    Map<Integer, Double> logs = new TreeMap<>();
    for (Sample fork :
        evidence.isMeasured(subject) ? evidence.forks(subject.id()) : List.<Sample>of()) {
      Double bytes = evidence.allocatedBytes(fork);
      if (bytes != null) {
        logs.put(
            fork.round(),
            Math.log(
                Math.max(
                    FLOOR_BYTES / operations, bytes + (double) subject.facts().directBytes())));
      }
    }
    return logs;
  }
}
