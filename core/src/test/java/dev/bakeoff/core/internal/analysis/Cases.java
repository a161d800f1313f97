package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Environment;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Metric;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.internal.samples.Timing;
import dev.bakeoff.core.internal.samples.Variant;
import dev.bakeoff.core.internal.samples.Variant.Build;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds evidence for tests. */
final class Cases {
  private static final Variant VARIANT = new Variant(null, "17", null, List.of(), List.of());

  /** A subject with its samples. */
  record Forks(Subject subject, List<Sample> samples) {
    Forks in(Build build) {
      Subject side = subject.as(build);
      return new Forks(side, samples.stream().map(sample -> sample.of(side.id())).toList());
    }

    Forks retaining(long bytes) {
      return new Forks(subject.checked(bytes, null, 0), samples);
    }

    Forks cold() {
      return new Forks(
          subject,
          samples.stream()
              .map(
                  s ->
                      sample(
                          s.subject(),
                          s.round(),
                          new Timing(List.of(), s.timed().measured(), false, null, null, null)))
              .toList());
    }
  }

  private Cases() {}

  static Sample sample(String id, int round, Timing timing) {
    return new Sample(id, round, 0, 1.0, timing, null, List.of());
  }

  static Forks forks(String id, double... nanos) {
    return new Forks(
        Subject.of(id, id, VARIANT, "O(n)"),
        IntStream.range(0, nanos.length)
            .mapToObj(i -> sample(id, i, Timing.of(nanos[i], 0.0)))
            .toList());
  }

  /** Forks that alternate a little above and below this time. */
  static Forks steady(String id, double nanos, int rounds, double wobble) {
    return forks(
        id,
        IntStream.range(0, rounds)
            .mapToDouble(i -> nanos * Math.exp(i % 2 == 0 ? wobble : -wobble))
            .toArray());
  }

  static Forks timedOut(String id, double limitNanos) {
    return new Forks(forks(id).subject(), List.of(Sample.timedOut(id, limitNanos)));
  }

  static Evidence of(Forks... all) {
    return at(null, all);
  }

  static Evidence at(Long size, Forks... all) {
    var on =
        new Case(
            new Series("p", "w", "avgt", Metric.MEAN, Map.of()),
            size,
            null,
            1,
            null,
            false,
            Rules.race(0.05, null),
            Stream.of(all).map(Forks::subject).toList());
    return new Evidence(on, Stream.of(all).flatMap(forks -> forks.samples().stream()).toList());
  }

  /** The same, where each call begins with a copy that takes this long. */
  static Evidence copying(double nanos, Evidence evidence) {
    Case c = evidence.on();
    return evidence
        .with(
            new Case(
                c.series(), c.size(), null, c.pool(), c.heapBytes(), true, c.rules(), c.subjects()))
        .plus(List.of(sample(null, 0, Timing.of(nanos, null))));
  }

  static Run run(Evidence... cases) {
    var machine = new Environment(null, null, null, null, null, List.of());
    return Run.begin(machine, null, null, 1L, null)
        .with(Findings.NONE, Contrast.shareRisk(List.of(cases)), true);
  }
}
