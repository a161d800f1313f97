package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.TwoGroups;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reasons to doubt a ranking, each with what to do about it. */
public final class RankingWarnings {
  /** Two shared cores typically give 2 to 10%. */
  private static final double NOISY = 0.25;

  private static final double NEAR_TIMER = 5;

  /**
   * @param topic the same for warnings that differ only in their figures
   */
  private record Warning(String topic, String text) {}

  private final Standings standings;
  private final CaseEvidence evidence;
  private final List<Warning> warnings = new ArrayList<>();

  private RankingWarnings(Standings standings) {
    this.standings = standings;
    this.evidence = standings.evidence();
    ofHiddenCosts();
    ofRulings();
    ofForks();
    ofPace();
    ofBaseline();
  }

  public static List<String> of(Standings standings) {
    return of(List.of(standings));
  }

  /** Each once, with the first place that it holds for. */
  public static List<String> of(List<Standings> rankings) {
    Map<String, String> texts = new LinkedHashMap<>();
    Map<String, List<String>> places = new HashMap<>();
    for (Standings standings : rankings) {
      for (Warning warning : new RankingWarnings(standings).warnings) {
        texts.putIfAbsent(warning.topic, warning.text);
        places
            .computeIfAbsent(warning.topic, t -> new ArrayList<>())
            .add(standings.raceCase().title());
      }
    }
    List<String> all = new ArrayList<>();
    texts.forEach(
        (topic, text) -> {
          List<String> at = requireNonNull(places.get(topic));
          String others =
              at.size() == 1
                  ? ""
                  : ", and likewise in " + Words.count(at.size() - 1, "other ranking");
          all.add(rankings.size() == 1 ? text : "%s (In %s%s.)".formatted(text, at.get(0), others));
        });
    return all;
  }

  private void warn(String topic, String text) {
    warnings.add(new Warning(topic, text));
  }

  static String outliers(Ruling ruling) {
    return "%d of %d rounds lay far from the rest, as when the JIT compiler does a different job in some JVMs. They count in the ratio, but the range is drawn from the others"
        .formatted(ruling.outliers(), ruling.forks());
  }

  static String twoGroups(TwoGroups groups) {
    return "The forks of %s fall into two groups: %d of its %d JVMs (%d%%) take %s times as long as the rest. All count in its time."
        .formatted(
            groups.subject().id(),
            groups.slow(),
            groups.forks(),
            Math.round(100.0 * groups.slow() / groups.forks()),
            Words.number(groups.factor()));
  }

  /** For those of these rulings that rest on one. */
  static Optional<String> allowance(List<Ruling> rulings) {
    return rulings.stream()
        .map(Ruling::allowance)
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            factor ->
                "rests on an assumption, as these results show too little of the spread between forks: that one fork takes at most %s times as long as another of the same code"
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

  static String tooFewCalls(Subject subject, Metric metric) {
    return "%s needs %s in a fork, and %s is too slow for that. Its figure is a lower percentile, so it can lose but not win; raise --min-fork, or use a smaller size"
        .formatted(metric, Words.count(metric.leastCalls(), "call"), subject.id());
  }

  static Optional<String> leak(Subject subject) {
    return Optional.ofNullable(subject.facts().hidden().leakedBytes())
        .map(bytes -> "%s leaks about %s a call".formatted(subject.id(), Words.bytes(bytes)));
  }

  private void ofHiddenCosts() {
    for (Subject subject : evidence.measured()) {
      if (subject.facts().untimed() != null) {
        warn(subject.id() + " untimed", untimed(subject) + ".");
      }
      Long period = subject.facts().hidden().stallPeriodNanos();
      if (period != null) {
        warn(
            subject.id() + " stalls",
            "%s puts work off, and stalls about every %s. So each of its forks ran long enough to pay for that."
                .formatted(subject.id(), Words.roughDuration((double) period / 1e9)));
      }
    }
  }

  private void ofRulings() {
    allowance(standings.rulings())
        .ifPresent(text -> warn("allowance", "What is called slower here " + text + "."));
    Map<Subject, TwoGroups> grouped = new LinkedHashMap<>();
    for (Ruling ruling : standings.rulings()) {
      String pair = ruling.contrast().subject().id() + " against " + standings.first().id();
      if (ruling.outliers() > 0) {
        warn(pair + " outliers", "For %s, %s.".formatted(pair, outliers(ruling)));
      }
      if (ruling.split() != null) {
        warn(pair + " load", "For %s, %s.".formatted(pair, busyMachineSplit(ruling.split())));
      }
      standings.twoGroups(ruling).forEach(groups -> grouped.putIfAbsent(groups.subject(), groups));
    }
    grouped.forEach((subject, groups) -> warn(subject.id() + " groups", twoGroups(groups)));
    double spread =
        standings.rulings().stream()
            .mapToDouble(Ruling::spread)
            .filter(Double::isFinite)
            .max()
            .orElse(0);
    if (spread > NOISY && grouped.isEmpty()) {
      warn(
          "noise",
          "The machine is noisy, or the JIT compiler's results vary: a ratio moved by %s from round to round. Its range allows for that; to narrow it, close other programs."
              .formatted(Words.wholePercent(spread)));
    }
  }

  private void ofForks() {
    List<String> cold = new ArrayList<>();
    for (Subject subject : evidence.measured()) {
      List<Sample> forks = evidence.forks(subject.id());
      long unsettled = forks.stream().filter(fork -> !fork.requireTiming().settled()).count();
      if (unsettled > 0) {
        cold.add("%d of %d forks of %s".formatted(unsettled, forks.size(), subject.id()));
      }
      if (evidence.hasTooFewCalls(subject)) {
        warn(
            subject.id() + " calls",
            tooFewCalls(subject, evidence.raceCase().series().metric()) + ".");
      }
    }
    if (!cold.isEmpty()) {
      warn(
          "cold",
          Words.shortenedList(cold, 4)
              + " were still warming up at their end, so those times may be too high. Free a core for the JIT compiler, or see what it is doing with --prof comp.");
    }
    // Where the user set up variants, the rows' names say so.
    if (evidence.measured().stream()
            .filter(s -> !evidence.rules().paired() || s.name().equals(s.strategy()))
            .map(s -> s.variant().jvmArgs())
            .filter(Objects::nonNull)
            .distinct()
            .count()
        > 1) {
      warn(
          "arguments",
          "These rows ran with different JVM arguments, which may explain the gaps between them.");
    }
  }

  private void ofPace() {
    TurnPace pace = TurnPace.establishedBy(evidence.samples());
    boolean explained =
        evidence.measured().stream().anyMatch(s -> s.facts().hidden().stallPeriodNanos() != null);
    if (pace.wholePasses() && !explained) {
      warn(
          "uneven",
          "A few calls took far longer than the rest, so each fork went through the whole pool. If those are costly inputs, check that"
              + " the pool is like your data, or try another --seed. If the work is done only now and then, raise --min-fork.");
    }
    if (pace.settleNanos() > TurnPace.SHORT_SETTLE_NANOS) {
      warn(
          "cache",
          "Some of this code needs its data in a cache, so each turn first ran for %s uncounted. A program that does other work between calls may find the cache cold, and these times too low."
              .formatted(Words.roughDuration((double) pace.settleNanos() / 1e9)));
    }
    if (pace.ownNanos() != null) {
      warn(
          "length",
          "The time can depend on how long an iteration lasts, since each starts from a fresh set-up. So iterations had the benchmark's own length, %s."
              .formatted(Words.roughDuration((double) pace.ownNanos() / 1e9)));
    }
  }

  private void ofBaseline() {
    DeadCodeDetector.warning(evidence)
        .ifPresent(
            text ->
                warn(
                    DeadCodeDetector.suspects(evidence).stream().map(Subject::id).toList()
                        + " empty",
                    text));
    Double baseline = evidence.baselineNanos();
    RaceCase raceCase = evidence.raceCase();
    String leader = standings.first().id();
    if (baseline == null) {
      return;
    } else if (raceCase.series().metric().isPercentile() && !raceCase.copies()) {
      if (standings.first().nanos() < NEAR_TIMER * baseline) {
        warn(
            "timer",
            "This is near the timer's resolution: an empty call has a %s of %s, which is in every figure. Ratios are understated; do more work in each call."
                .formatted(raceCase.series().metric(), Words.time(baseline)));
      }
    } else if (!raceCase.holdsBenchmarks() && standings.baselineDominates()) {
      if (raceCase.copies()) {
        warn(
            "copying",
            "Copying the input takes %s, half or more of the time of %s. That hides differences, so no tie is called; use a cheaper .copy or more work in each call."
                .formatted(Words.time(baseline), leader));
      } else {
        warn(
            "overhead",
            "%s takes little more than the harness's own overhead of %s a call, so ratios are understated; use larger inputs or more work in each call."
                .formatted(leader, Words.time(baseline)));
      }
    }
  }
}
