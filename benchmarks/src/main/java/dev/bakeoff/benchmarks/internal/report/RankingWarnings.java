package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.question.ForkLengthChooser;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reasons to doubt a ranking, each with what to do about it. */
public final class RankingWarnings {
  /** With turns, two shared cores typically give 1 to 5%. */
  private static final double NOISY = 0.25;

  private static final double NEAR_TIMER = 5;

  private RankingWarnings() {}

  static String outliers(Ruling ruling) {
    return "%d of %d rounds lay far from the rest, as when the JIT compiler does a different job in some JVMs. They count in the ratio, but the range is drawn from the others"
        .formatted(ruling.outliers(), ruling.forks());
  }

  /** For those of these rulings that rest on one. */
  static Optional<String> allowance(List<Ruling> rulings) {
    return rulings.stream()
        .map(Ruling::allowance)
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            factor ->
                "rests on an allowance, as these results show too little of the spread between forks: that one fork takes at most %s times as long as another of the same code"
                    .formatted(Words.number(factor).replaceAll("\\.0+$", "")));
  }

  static String busyMachineSplit(Ruling.Split split) {
    return "the ratio was %s while the machine was quiet and %s while a neighbour was busy"
        .formatted(Words.number(split.quiet()), Words.number(split.busy()));
  }

  static String untimed(Subject subject) {
    return subject.id()
        + switch (requireNonNull(subject.facts().untimed())) {
          case LAZY_VIEW ->
              " returns a view that does its work when it is read, which is not timed. Have it copy the view into a list, or read it";
          case REMEMBERS_INPUTS ->
              " is far quicker on inputs that it has met before, and a race repeats its inputs. Race it without its cache";
        };
  }

  public static List<String> of(Standings standings) {
    CaseEvidence evidence = standings.evidence();
    List<String> warnings = new ArrayList<>();
    evidence.measured().stream()
        .filter(s -> s.facts().untimed() != null)
        .forEach(s -> warnings.add(untimed(s) + "."));
    // A winner's own sentence says so.
    if (standings.winner() == null) {
      allowance(standings.rulings())
          .ifPresent(text -> warnings.add("What is called slower here " + text + "."));
    }
    if (standings.noise() > NOISY) {
      warnings.add(
          "The machine is noisy, or the JIT compiler's results vary: ratios moved by %d%% from round to round. The intervals allow for"
                  .formatted(Math.round(standings.noise() * 100))
              + " it; to narrow them, close other programs or raise --budget.");
    }
    for (Ruling ruling : standings.rulings()) {
      if (ruling.outliers() > 0) {
        warnings.add(
            "For %s against %s, %s."
                .formatted(
                    ruling.contrast().subject().id(), standings.first().id(), outliers(ruling)));
      }
      if (ruling.split() != null) {
        warnings.add(
            "For %s against %s, %s. The range holds both."
                .formatted(
                    ruling.contrast().subject().id(),
                    standings.first().id(),
                    busyMachineSplit(ruling.split())));
      }
    }
    for (Subject subject : evidence.measured()) {
      List<Sample> forks = evidence.forks(subject.id());
      long unsettled = forks.stream().filter(fork -> !fork.requireTiming().settled()).count();
      if (evidence.hasTooFewCalls(subject)) {
        Metric metric = evidence.raceCase().series().metric();
        warnings.add(
            "%s needs %s in a fork, and %s is too slow for that. Its figure is a lower percentile, so it can lose but not win; raise --min-fork, or use a smaller size."
                .formatted(metric, Words.count(metric.leastCalls(), "call"), subject.id()));
      }
      if (unsettled > 0) {
        warnings.add(
            "%s was still warming up at the end of %d of its %s, so its time may be too high."
                    .formatted(subject.id(), unsettled, Words.count(forks.size(), "fork"))
                + " Free a core for the JIT compiler, or see what it is doing with --prof comp.");
      }
    }
    // Where the user set up variants, the rows' names say so.
    if (evidence.measured().stream()
            .filter(s -> !evidence.rules().paired() || s.name().equals(s.strategy()))
            .map(s -> s.variant().jvmArgs())
            .filter(Objects::nonNull)
            .distinct()
            .count()
        > 1) {
      warnings.add(
          "These rows ran with different JVM arguments, which may explain the gaps between them.");
    }
    TurnPace pace = ForkLengthChooser.establishedPace(evidence);
    if (pace.wholePasses()) {
      warnings.add(
          "A few calls took far longer than the rest, so each fork went through the whole pool. If those are costly inputs, check that"
              + " the pool is like your data, or try another --seed. If the work is done only now and then, raise --min-fork.");
    }
    if (pace.settleNanos() > TurnPace.SHORT_SETTLE_NANOS) {
      warnings.add(
          "Some of this code needs its data in a cache, so each turn first ran for %s uncounted. A program that does other work"
                  .formatted(Words.roughDuration((double) pace.settleNanos() / 1e9))
              + " between calls may find the cache cold, and these times too low.");
    }
    if (pace.ownNanos() != null) {
      warnings.add(
          "The time can depend on how long an iteration lasts, since each starts from a fresh set-up. So iterations had the benchmark's own length, %s."
              .formatted(Words.roughDuration((double) pace.ownNanos() / 1e9)));
    }
    DeadCodeDetector.warning(evidence).ifPresent(warnings::add);
    Double baseline = evidence.baselineNanos();
    if (baseline != null
        && evidence.raceCase().series().metric().isPercentile()
        && !evidence.raceCase().copies()) {
      if (standings.first().nanos() < NEAR_TIMER * baseline) {
        warnings.add(
            "This is near the timer's resolution: an empty call has a %s of %s, which is in every figure. Ratios are understated; do more work in each call."
                .formatted(evidence.raceCase().series().metric(), Words.time(baseline)));
      }
    } else if (baseline != null
        && !evidence.raceCase().holdsBenchmarks()
        && standings.baselineDominates()) {
      String leader = standings.first().id();
      warnings.add(
          standings.raceCase().copies()
              ? "Copying the input takes %s, half or more of the time of %s. That hides differences,"
                      .formatted(Words.time(baseline), leader)
                  + " so no tie is called; use a cheaper .copy or more work in each call."
              : "%s takes little more than the harness's own overhead of %s a call, so ratios are"
                      .formatted(leader, Words.time(baseline))
                  + " understated; use larger inputs or more work in each call.");
    }
    return warnings;
  }
}
