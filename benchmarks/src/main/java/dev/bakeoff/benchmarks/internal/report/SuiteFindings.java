package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the samples of JMH benchmarks show, apart from their times. */
final class SuiteFindings {
  /** The same loop can take this much longer at another address. */
  private static final double LIKE_EMPTY = 1.5;

  private SuiteFindings() {}

  /** A benchmark that fails is rejected, unless it was only slow, or the old build is no better. */
  static Findings faults(List<CaseEvidence> cases) {
    List<Rejection> rejected = new ArrayList<>();
    List<Skipped> skipped = new ArrayList<>();
    for (CaseEvidence evidence : cases) {
      RaceCase raceCase = evidence.raceCase();
      for (Subject subject : raceCase.subjects()) {
        if (!BuildChanges.hasFailed(evidence, subject)) {
          continue;
        }
        boolean old = subject.variant().build() == Variant.Build.OLD;
        boolean both =
            BuildChanges.otherBuild(evidence, subject).map(evidence::failure).isPresent();
        if (old && both) {
          continue;
        }
        Sample.Failure failure = requireNonNull(evidence.failure(subject));
        boolean slow = failure.kind() == Sample.Failure.Kind.TIMED_OUT;
        if (old || both || slow) {
          String detail =
              (both
                      ? "it fails in both builds, and in the new one it "
                      : old ? "in the old build it " : "it ")
                  + failure.detail()
                  + (slow ? "; raise --timeout" : "");
          skipped.add(
              new Skipped(
                  raceCase.series().problem(),
                  raceCase.series().workload(),
                  raceCase.size(),
                  subject.name(),
                  detail,
                  raceCase.title()));
        } else {
          rejected.add(
              new Rejection(
                  raceCase.series().problem(),
                  subject.strategy(),
                  subject.id(),
                  failure.kind().reason(),
                  null,
                  null,
                  null,
                  failure.detail(),
                  raceCase.title(),
                  null,
                  null));
        }
      }
    }
    return new Findings(List.of(), rejected, List.of(), skipped, List.of(), List.of(), List.of());
  }

  /**
   * The ids of those that are no slower than an empty method. Best turns are compared, as that was
   * timed in another spell.
   */
  static List<String> likeEmpty(CaseEvidence evidence) {
    double empty = empty(evidence);
    return evidence.measured().stream()
        .filter(
            s ->
                s.operations() != null
                    && s.operations() * best(evidence.forks(s.id()).stream()) <= LIKE_EMPTY * empty)
        .map(Subject::id)
        .toList();
  }

  private static double empty(CaseEvidence evidence) {
    return best(
        evidence.samples().stream()
            .filter(sample -> sample.subject() == null && sample.timing() != null));
  }

  static Optional<String> optimisedAway(CaseEvidence evidence) {
    List<String> ids = likeEmpty(evidence);
    return ids.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "%s %s no slower than an empty method, at %s a call. Unless that is meant, the work was probably optimised away: return its result, and take its input from a field of a @State."
                .formatted(
                    Words.some(ids, 6),
                    ids.size() == 1 ? "is" : "are",
                    Words.time(empty(evidence))));
  }

  private static double best(Stream<Sample> forks) {
    return forks
        .flatMap(fork -> fork.timed().measured().stream())
        .mapToDouble(ForkTiming.Iteration::nanos)
        .min()
        .orElse(Double.NaN);
  }
}
