package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.Contrast;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds evidence for tests. */
public final class Cases {
  private static final Variant VARIANT = new Variant(null, "17", null, List.of(), List.of());

  /** A subject with its samples. */
  public record Forks(Subject subject, List<Sample> samples) {
    public Forks in(Build build) {
      Subject side = subject.asSide(build);
      return new Forks(
          side, samples.stream().map(sample -> sample.withSubject(side.id())).toList());
    }

    Forks retaining(long bytes) {
      return new Forks(
          subject.with(
              new SubjectFacts.OfStrategy("O(n)", bytes, 0, 0, null, null, HiddenCosts.NONE)),
          samples);
    }

    Forks with(UntimedWork untimed, HiddenCosts hidden) {
      return new Forks(
          subject.with(new SubjectFacts.OfStrategy(null, null, 0, 0, null, untimed, hidden)),
          samples);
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
                          new ForkTiming(
                              List.of(),
                              s.requireTiming().measured(),
                              false,
                              null,
                              null,
                              null,
                              null)))
              .toList());
    }
  }

  private Cases() {}

  static Sample sample(SubjectId id, int round, ForkTiming timing) {
    return new Sample(id, round, 0, 1.0, timing, null, List.of());
  }

  public static Forks forks(String id, double... nanos) {
    return new Forks(
        Subject.of(id, id, VARIANT, "O(n)"),
        IntStream.range(0, nanos.length)
            .mapToObj(i -> sample(new SubjectId(id, null), i, ForkTiming.of(nanos[i], 0.0)))
            .toList());
  }

  /** Forks that alternate a little above and below this time. */
  public static Forks steady(String id, double nanos, int rounds, double wobble) {
    return forks(
        id,
        IntStream.range(0, rounds)
            .mapToDouble(i -> nanos * Math.exp(i % 2 == 0 ? wobble : -wobble))
            .toArray());
  }

  static Forks timedOut(String id, double limitNanos) {
    return new Forks(
        forks(id).subject(), List.of(Sample.timedOut(new SubjectId(id, null), limitNanos)));
  }

  public static CaseEvidence of(Forks... all) {
    return at(null, all);
  }

  static CaseEvidence at(Long size, Forks... all) {
    var raceCase =
        new RaceCase(
            new Series("p", "w", "avgt", Metric.MEAN, Map.of()),
            size,
            null,
            1,
            null,
            false,
            VerdictRules.race(0.05, null),
            Stream.of(all).map(Forks::subject).toList());
    return new CaseEvidence(
        raceCase, Stream.of(all).flatMap(forks -> forks.samples().stream()).toList());
  }

  /** The same, where each call begins with a copy that takes this long. */
  static CaseEvidence copying(double nanos, CaseEvidence evidence) {
    RaceCase c = evidence.raceCase();
    return evidence
        .with(
            new RaceCase(
                c.series(), c.size(), null, c.pool(), c.heapBytes(), true, c.rules(), c.subjects()))
        .plus(List.of(sample(null, 0, ForkTiming.of(nanos, null))));
  }

  static Run run(CaseEvidence... cases) {
    var machine = new Environment(null, null, null, null, null, List.of());
    return Run.begin(
            machine,
            null,
            null,
            Plan.of(
                1L,
                null,
                cases.length > 0 && cases[0].raceCase().holdsTwoBuilds()
                    ? Strictness.FAIL_IF_SLOWER
                    : null,
                List.of()))
        .with(Findings.NONE, Contrast.shareRisk(List.of(cases)), true);
  }
}
