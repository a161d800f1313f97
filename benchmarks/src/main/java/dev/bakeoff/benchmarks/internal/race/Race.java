package dev.bakeoff.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Crossover;
import dev.bakeoff.core.internal.analysis.Gate;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.RoundOrder;
import dev.bakeoff.core.internal.analysis.StoppingRule;
import dev.bakeoff.core.internal.check.CheckPlan;
import dev.bakeoff.core.internal.check.Failure;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.check.Origin;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Fork;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Spends a budget of time on rounds of forks, wherever the next round will teach the most. */
final class Race {
  private static final double SECONDS_PER_ROW = 8;

  /** Enough for two strategies to reach the round from which close calls are made. */
  private static final double MIN_SECONDS = 20;

  /** The default budget grows by this much at most, for sizes that are added near a crossover. */
  private static final double MAX_EXTRA_SECONDS = 40;

  /** Above this, the harness's few nanoseconds are too little to be worth a fork. */
  private static final double NEAR_OVERHEAD_NANOS = 30;

  private final List<Track> tracks;
  private final RaceOptions options;
  private final Progress progress;
  private final Consumer<Run> save;
  private final Run blank;
  private final double firstBudget;
  private double budget;
  private final long start = System.nanoTime();
  private final Set<String> triedSizes = new HashSet<>();
  private Findings findings;

  /**
   * @param verified the run so far, without heats
   * @param save is given the run after every fork
   */
  Race(
      Run verified,
      List<Track> tracks,
      RaceOptions options,
      Progress progress,
      Consumer<Run> save) {
    this.blank = verified;
    this.findings = verified.findings();
    this.tracks = new ArrayList<>(tracks);
    this.options = options;
    this.progress = progress;
    this.save = save;
    // Forks that take turns last twice as long.
    boolean twoBuilds =
        tracks.stream().anyMatch(track -> track.contest.request().against() != null);
    int rows = tracks.stream().mapToInt(track -> track.heat.lanes().size()).sum();
    this.budget =
        options.budget() == null
            ? Math.max(MIN_SECONDS, SECONDS_PER_ROW * rows * (twoBuilds ? 2 : 1))
            : options.budget().toMillis() / 1e3;
    this.firstBudget = budget;
  }

  Run run() {
    if (!tracks.isEmpty()) {
      progress.step("Racing with a budget of " + Words.roughly(budget));
    }
    save.accept(snapshot(false));
    for (Track track = pick(); track != null; track = pick()) {
      round(track);
      narrowCrossovers();
    }
    if (options.budget() != null && elapsed() > 1.2 * budget + 1) {
      findings =
          findings.plusNote(
              "The race took %s, over its budget, because every strategy is measured at least once."
                  .formatted(Words.roughly(elapsed())));
    }
    options.profilers().forEach(this::profile);
    Run done = snapshot(true);
    save.accept(done);
    return done;
  }

  /** Every heat gets to its first look; after that, the one that has had the least time is next. */
  private @Nullable Track pick() {
    return tracks.stream()
        .filter(this::canRun)
        .min(
            Comparator.<Track>comparingInt(t -> Math.min(t.heat.rounds(), StoppingRule.MIN_ROUNDS))
                .thenComparingDouble(track -> track.secondsSpent * (isDecided(track.heat) ? 3 : 1)))
        .orElse(null);
  }

  /** Such a heat goes on only to sharpen its ratios, which matters less than a verdict. */
  private boolean isDecided(Heat heat) {
    return heat.rounds() > 0 && Ranking.of(heat, options.margin()).winner() != null;
  }

  private boolean canRun(Track track) {
    List<Lane> lanes = next(track).stream().flatMap(List::stream).toList();
    // A budget that the user set is kept. The default one stretches to allow a first look.
    int owed = options.budget() == null ? StoppingRule.MIN_ROUNDS : 1;
    return !lanes.isEmpty() && (track.heat.rounds() < owed || fits(lanes, 1));
  }

  /** The lanes of the next round, in the groups that run together. */
  private List<List<Lane>> next(Track track) {
    if (track.contest.request().against() != null) {
      return Gate.over(tracks.stream().map(t -> t.heat).toList(), blank.threshold())
          .next(track.heat);
    }
    return StoppingRule.next(track.heat, options.margin()).stream().map(List::of).toList();
  }

  private boolean fits(List<Lane> lanes, int rounds) {
    return elapsed() + rounds * lanes.stream().mapToDouble(Lane::secondsPerFork).sum() <= budget;
  }

  private void round(Track track) {
    int round = track.heat.rounds();
    long seed = track.contest.request().seed() + track.set.hashCode();
    for (List<Lane> lanes : RoundOrder.of(next(track), round, seed)) {
      List<Competitor> group =
          RoundOrder.of(lanes, round, seed).stream().map(track::competitor).toList();
      progress.advance(
          elapsed() / budget,
          "%s, round %d: %s"
              .formatted(
                  track.heat.series().title(track.heat.size()), round + 1, lanes.get(0).id()));
      double before = elapsed();
      List<Event> results = track.forks(group, round);
      double seconds = elapsed() - before;
      track.secondsSpent += seconds;
      for (int i = 0; i < group.size(); i++) {
        if (results.get(i) instanceof Event.Measured m) {
          var fork =
              new Fork(
                  round,
                  seconds / group.size(),
                  m.warmup(),
                  m.measured(),
                  m.settled(),
                  m.allocatedBytes());
          track.heat = track.heat.plus(group.get(i).id(), fork);
        } else {
          withdraw(track, group.get(i), (Event.Died) results.get(i));
        }
      }
      save.accept(snapshot(false));
    }
    if (round == 0 && needsBaseline(track.heat) && track.baseline() instanceof Event.Measured m) {
      track.heat = track.heat.withBaseline(Fork.mean(m.measured()));
    }
  }

  private static boolean needsBaseline(Heat heat) {
    return heat.lanes().stream()
        .flatMap(lane -> lane.forks().stream())
        .anyMatch(fork -> heat.copies() || fork.nanos() < NEAR_OVERHEAD_NANOS);
  }

  private void withdraw(Track track, Competitor who, Event.Died died) {
    if (died.cause() == Event.Cause.DID_NOT_START) {
      throw Verifier.notAStrategy(died);
    }
    boolean timedOut = died.cause() == Event.Cause.TIMED_OUT;
    String detail =
        timedOut
            ? "did not finish within "
                + Words.roughly(track.contest.request().timeout().toMillis() / 1e3)
            : died.detail();
    if (timedOut && track.wasSlow(who)) {
      findings = findings.plus(track.contest.skip(who, track.set, detail));
      var limit =
          new CheckPlan.Limit(who.name(), track.set.workload(), requireNonNull(track.set.size()));
      tracks.stream()
          .filter(t -> t.contest.equals(track.contest) && limit.excludes(who.name(), t.set))
          .forEach(t -> t.heat = t.heat.without(who.id()));
    } else {
      var origin = new Origin("", track.set.toString(), track.set, null);
      var failure =
          Failure.of(who.name(), Verifier.reason(died), origin, detail + ", while being timed");
      add(Findings.NONE.plus(track.contest.rejection(who, failure)));
    }
  }

  /** A strategy that is rejected late loses its place in every ranking. */
  private void add(Findings more) {
    findings = findings.plus(more);
    for (Track track : tracks) {
      track.heat =
          track.heat.withLanes(
              track.heat.lanes().stream()
                  .filter(lane -> !findings.rejects(track.contest.name(), lane.id()))
                  .toList());
    }
  }

  /** Adds a heat inside the range of a crossover, once the heats already there have had a look. */
  private void narrowCrossovers() {
    Map<Series, List<Track>> bySeries = new LinkedHashMap<>();
    for (Track track : tracks) {
      boolean isGate = track.contest.request().against() != null;
      if (track.set.size() != null && !track.heat.lanes().isEmpty() && !isGate) {
        bySeries.computeIfAbsent(track.heat.series(), series -> new ArrayList<>()).add(track);
      }
    }
    for (List<Track> series : bySeries.values()) {
      if (series.stream().allMatch(t -> t.heat.rounds() >= StoppingRule.MIN_ROUNDS)) {
        series.sort(Comparator.comparing(track -> requireNonNull(track.set.size())));
        List<Ranking> rankings =
            series.stream().map(t -> Ranking.of(t.heat, options.margin())).toList();
        List<Long> sizes = rankings.stream().map(r -> requireNonNull(r.size())).toList();
        for (Crossover crossover : Crossover.find(rankings)) {
          Track upper = series.get(sizes.indexOf(crossover.high()));
          // A heat inside the range may yet narrow it, if it is given a few more rounds.
          if (series
              .subList(sizes.indexOf(crossover.low()) + 1, sizes.indexOf(crossover.high()))
              .stream()
              .allMatch(t -> t.heat.rounds() >= 3 * StoppingRule.MIN_ROUNDS || next(t).isEmpty())) {
            crossover.nextSize(sizes).ifPresent(size -> addHeat(upper, size.intValue()));
          }
        }
      }
    }
  }

  private void addHeat(Track upper, int size) {
    var set = new InputSet(upper.set.workload(), size, null);
    if (!triedSizes.add(upper.contest.name() + ", " + set)) {
      return;
    }
    if (options.budget() == null) {
      double more = Math.max(MIN_SECONDS, SECONDS_PER_ROW * upper.heat.lanes().size());
      budget = Math.min(budget + more, firstBudget + MAX_EXTRA_SECONDS);
    }
    if (!fits(upper.heat.lanes(), 3 * StoppingRule.MIN_ROUNDS)) {
      return;
    }
    try {
      Verifier.Verified verified = Verifier.verifyMore(upper.contest, upper.competitors(), set);
      Track.of(upper.contest, set, verified.cleared()).ifPresent(tracks::add);
      Findings f = verified.findings();
      add(new Findings(List.of(), f.rejected(), f.skipped(), List.of(), f.notes()));
    } catch (BadInputException e) {
      // The user never asked for this size, and the workload may only make powers of two.
      findings = findings.plusNote("The crossover could not be narrowed: " + e.getMessage());
    }
  }

  private void profile(String profiler) {
    for (Track track : tracks) {
      String title = track.heat.series().title(track.heat.size());
      for (Competitor who : track.competitors()) {
        progress.advance(1, "%s, profiling %s".formatted(title, who.id()));
        Event result = track.profile(who, profiler);
        String text =
            result instanceof Event.Profiled profiled
                ? profiled.text()
                : "The profiler " + ((Event.Died) result).detail();
        findings = findings.plus(new Findings.Profile(title, who.id(), profiler, text));
      }
    }
  }

  private Run snapshot(boolean finished) {
    List<Heat> heats = tracks.stream().map(t -> t.heat).filter(h -> !h.lanes().isEmpty()).toList();
    return blank.with(findings, heats, finished);
  }

  private double elapsed() {
    return (System.nanoTime() - start) / 1e9;
  }
}
