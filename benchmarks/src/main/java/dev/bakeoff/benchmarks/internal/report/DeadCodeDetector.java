package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds JMH benchmarks whose work the JIT compiler seems to have optimised away. */
final class DeadCodeDetector {
  /** The same loop can take this much longer at another address. */
  private static final double LIKE_EMPTY = 1.5;

  private DeadCodeDetector() {}

  /**
   * Those that are no slower than an empty method. Best turns are compared, since the empty method
   * was timed at another moment.
   */
  static List<Subject> suspects(CaseEvidence evidence) {
    double empty = emptyMethodNanos(evidence);
    return evidence.measured().stream()
        .filter(
            s ->
                s.facts() instanceof SubjectFacts.OfBenchmark benchmark
                    && benchmark.operations() * bestNanos(evidence.forks(s.id()).stream())
                        <= LIKE_EMPTY * empty)
        .toList();
  }

  static Optional<String> warning(CaseEvidence evidence) {
    List<String> ids = suspects(evidence).stream().map(s -> s.id().toString()).toList();
    return ids.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "%s %s no slower than an empty method, at %s a call. Unless that is meant, the work was probably optimised away: return its result, and take its input from a field of a @State."
                .formatted(
                    Words.shortenedList(ids, 6),
                    ids.size() == 1 ? "is" : "are",
                    Words.time(emptyMethodNanos(evidence))));
  }

  private static double emptyMethodNanos(CaseEvidence evidence) {
    return bestNanos(
        evidence.samples().stream()
            .filter(sample -> sample.subject() == null && sample.timing() != null));
  }

  private static double bestNanos(Stream<Sample> forks) {
    return forks
        .flatMap(fork -> fork.requireTiming().measured().stream())
        .mapToDouble(ForkTiming.Iteration::nanos)
        .min()
        .orElse(Double.NaN);
  }
}
