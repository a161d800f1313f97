package dev.bakeoff.benchmarks.internal.io;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.LegacyRules;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.results.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code results.json} of format version 1, and its migration. */
record ResultsV1(
    Environment environment,
    @Nullable Long seed,
    double margin,
    @Nullable Double failAbove,
    @Nullable String command,
    @Nullable String started,
    boolean finished,
    LegacyFindings findings,
    List<Heat> heats) {

  private static final Pattern LIMIT = Pattern.compile("within (\\d{1,9}) (ms|s|min|h)");
  private static final Map<String, Double> UNITS =
      Map.of("ms", 1e6, "s", 1e9, "min", 6e10, "h", 3.6e12);

  record Heat(
      String problem,
      @Nullable String workload,
      @Nullable Long size,
      String mode,
      Map<String, String> params,
      @Nullable Integer pool,
      @Nullable Long heapBytes,
      boolean paired,
      boolean copies,
      @Nullable Double baselineNanos,
      List<Lane> lanes) {
    Heat {
      requireNonNull(problem, "problem");
      requireNonNull(mode, "mode");
      requireNonNull(params, "params");
      lanes = List.copyOf(lanes);
    }
  }

  record Lane(
      String id,
      String strategy,
      @Nullable String jvm,
      Variant.@Nullable Build build,
      @Nullable String cost,
      @Nullable Long retainedBytes,
      @Nullable Double score,
      List<Fork> forks) {
    Lane {
      requireNonNull(id, "id");
      requireNonNull(strategy, "strategy");
      forks = List.copyOf(forks);
    }
  }

  record Fork(
      int round,
      @Nullable Double seconds,
      List<ForkTiming.Iteration> warmup,
      List<ForkTiming.Iteration> measured,
      boolean settled,
      @Nullable Double allocatedBytes) {}

  ResultsV1 {
    requireNonNull(environment, "environment");
    requireNonNull(findings, "findings");
    heats = List.copyOf(heats);
  }

  Run migrate() {
    List<CaseEvidence> cases =
        new ArrayList<>(Contrast.shareRisk(heats.stream().map(this::evidence).toList()));
    for (Skipped skipped : findings.skipped()) {
      cases.replaceAll(evidence -> withTimeout(evidence, skipped));
    }
    return findings.migrate(
        environment, command, started, Plan.of(seed, null, null, List.of()), cases, finished);
  }

  /** The rules that version 1 did not save, since there were no others. */
  private LegacyRules rules(Heat heat) {
    return heat.paired
        ? new LegacyRules(
            margin,
            failAbove,
            true,
            0.0075,
            0.01,
            List.of(3, 4, 6, 9, 13, 20, 30),
            9,
            1.25,
            null,
            null,
            null,
            null,
            null,
            null)
        : new LegacyRules(
            margin,
            failAbove,
            false,
            0.05,
            0.01,
            List.of(1),
            0,
            1,
            null,
            null,
            null,
            null,
            null,
            null);
  }

  private CaseEvidence evidence(Heat heat) {
    // An imported throughput was saved as if one thread had made all the calls.
    String threads = heat.params.getOrDefault(Series.THREADS, "1");
    int scale =
        heat.mode.equals("thrpt") && threads.matches("[1-9]\\d{0,5}")
            ? Integer.parseInt(threads)
            : 1;
    List<Subject> subjects = new ArrayList<>();
    List<Sample> samples = new ArrayList<>();
    for (Lane lane : heat.lanes) {
      var variant =
          new Variant(
              lane.build, lane.jvm, null, heat.paired ? environment.jvmArgs() : null, List.of());
      var subject =
          new Subject(
              name(lane.id, lane.build),
              lane.strategy,
              variant,
              lane.score == null
                  ? new SubjectFacts.OfStrategy(
                      lane.cost, lane.retainedBytes, 0, 0, null, null, HiddenCosts.NONE)
                  : new SubjectFacts.OfImport(scale * lane.score, 1));
      subjects.add(subject);
      for (Fork fork : lane.forks) {
        List<ForkTiming.Iteration> measured =
            fork.measured.stream()
                .map(i -> new ForkTiming.Iteration(scale * i.nanos(), i.calls(), null))
                .toList();
        var timing =
            new ForkTiming(
                fork.warmup, measured, fork.settled, fork.allocatedBytes, null, null, null);
        samples.add(new Sample(subject.id(), fork.round, 0, fork.seconds, timing, null, List.of()));
      }
    }
    if (heat.baselineNanos != null) {
      samples.add(
          new Sample(null, 0, 0, null, ForkTiming.of(heat.baselineNanos, null), null, List.of()));
    }
    var series = new Series(heat.problem, heat.workload, heat.mode, Metric.MEAN, heat.params);
    return new CaseEvidence(
        new RaceCase(
            series,
            heat.size,
            null,
            heat.pool,
            heat.heapBytes,
            heat.copies,
            VerdictRules.of(rules(heat)),
            subjects),
        samples);
  }

  /** Version 1 kept a timeout only as a sentence, and left its subject out of the case. */
  private static CaseEvidence withTimeout(CaseEvidence evidence, Skipped skipped) {
    RaceCase raceCase = evidence.raceCase();
    Matcher limit = LIMIT.matcher(skipped.detail());
    boolean applies =
        raceCase.series().problem().equals(skipped.problem())
            && Objects.equals(skipped.workload(), raceCase.series().workload())
            && requireNonNullElse(raceCase.size(), -1L) >= requireNonNull(skipped.size())
            && raceCase.subjects().stream()
                .noneMatch(subject -> subject.id().toString().equals(skipped.id()));
    if (!applies || !limit.find()) {
      return evidence;
    }
    Variant.Build build =
        Stream.of(Variant.Build.values())
            .filter(b -> raceCase.holdsTwoBuilds() && skipped.id().endsWith("@" + b))
            .findFirst()
            .orElse(null);
    String name = name(skipped.id(), build);
    var subject = Subject.of(name, name, new Variant(build, null, null, null, List.of()), null);
    double nanos = Long.parseLong(limit.group(1)) * requireNonNull(UNITS.get(limit.group(2)));
    return evidence
        .with(
            raceCase.with(Stream.concat(raceCase.subjects().stream(), Stream.of(subject)).toList()))
        .plus(List.of(Sample.timedOut(subject.id(), nanos)));
  }

  private static String name(String id, Variant.@Nullable Build build) {
    return build == null ? id : id.replaceFirst("@" + build + "$", "");
  }
}
