package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LineupPlanner;
import dev.bakeoff.benchmarks.internal.load.ProblemLoader;
import dev.bakeoff.benchmarks.internal.load.jmh.SuiteLoader;
import dev.bakeoff.benchmarks.internal.load.jmh.SuitePlan;
import dev.bakeoff.benchmarks.internal.load.jmh.SuitePlanner;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.options.RaceOptions;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Contrast;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The problems and JMH benchmarks that this job is to check and race: all that were asked for, or
 * one shard of them.
 *
 * @param totalComparisons if it is a shard, how many the whole plan has, since they share one
 *     allowance of false alarms
 */
public record SelectedWork(
    List<Lineup> lineups, SuitePlan suite, @Nullable Shard shard, long totalComparisons) {
  public static SelectedWork of(Request request, LoadingContext context) {
    var loader = new ProblemLoader(context);
    var suiteLoader = new SuiteLoader(context);
    Map<Boolean, List<String>> kinds =
        request.code().problems().stream()
            .distinct()
            .collect(Collectors.partitioningBy(suiteLoader::isSuite));
    List<String> suites = kinds.getOrDefault(true, List.of());
    List<String> problems = kinds.getOrDefault(false, List.of());
    request.refuseUnusedOptions(!problems.isEmpty(), !suites.isEmpty());
    if (request.code().oldBuild() instanceof OldBuild.OnClassPath
        && request.code().problems().size() > 1
        && suites.stream().anyMatch(ProblemArgument::isBuild)) {
      throw new BadInputException(
          "--against names the old build of one jar or folder, so that must be the only PROBLEM");
    }
    var whole =
        new SelectedWork(
            problems.isEmpty()
                ? List.of()
                : lineups(request.problems(), loader, problems, !suites.isEmpty()),
            suites.isEmpty()
                ? SuitePlan.NONE
                : new SuitePlanner(request.benchmarks(), request.race().rules())
                    .plan(suites.stream().flatMap(s -> suiteLoader.load(s).stream()).toList()),
            null,
            0);
    Shard shard = request.race().shard();
    return shard == null
        ? whole
        : whole.forShard(shard, request.race(), request.calls().threadCounts());
  }

  /**
   * Loads the problems. If that fails beside a suite it suggests --include, since JMH users write a
   * pattern after the jar.
   */
  private static List<Lineup> lineups(
      ProblemSelection selection,
      ProblemLoader loader,
      List<String> problems,
      boolean besideSuite) {
    try {
      return new LineupPlanner(selection, loader).lineups(problems);
    } catch (BadInputException e) {
      throw besideSuite && problems.stream().anyMatch(name -> !name.endsWith(".java"))
          ? new BadInputException(
              e.getMessage() + "\nTo choose among JMH benchmarks, use --include.")
          : e;
    }
  }

  SelectedWork withGradedOnly() {
    return new SelectedWork(
        lineups.stream().map(lineup -> lineup.with(lineup.graded())).toList(),
        suite,
        shard,
        totalComparisons);
  }

  void requireNoBenchmarks(String missingFeature) {
    if (!suite.cases().isEmpty()) {
      throw new BadInputException(
          "JMH benchmarks have " + missingFeature + "; race them with compare");
    }
  }

  private SelectedWork forShard(Shard wanted, RaceOptions race, List<Integer> threads) {
    List<RaceCase> cases =
        suite.cases().stream()
            .sorted(Comparator.comparing(raceCase -> requireNonNullElse(raceCase.size(), 0L)))
            .toList();
    List<Sharding.Part> parts = new ArrayList<>();
    for (Lineup lineup : lineups) {
      lineup
          .sets()
          .forEach(
              set ->
                  parts.add(
                      part(
                          lineup.name() + ", " + set.workload(),
                          String.valueOf(set.size()),
                          lineup.subjects())));
    }
    cases.forEach(
        raceCase ->
            parts.add(
                part(
                    raceCase.series().title(),
                    String.valueOf(raceCase.size()),
                    raceCase.subjects())));
    int[] shards = Sharding.assign(parts, wanted.count());
    int next = 0;
    List<Lineup> ourLineups = new ArrayList<>();
    for (Lineup lineup : lineups) {
      List<InputSet> sets = ours(lineup.sets(), shards, next, wanted);
      next += lineup.sets().size();
      if (!sets.isEmpty()) {
        ourLineups.add(
            new Lineup(
                lineup.arguments(), lineup.outline(), lineup.subjects(), lineup.problems(), sets));
      }
    }
    return new SelectedWork(
        ourLineups,
        new SuitePlan(ours(cases, shards, next, wanted), suite.findings(), suite.benchmarks()),
        new Shard(wanted.index(), wanted.count(), Sharding.digest(parts, race, threads)),
        parts.stream().mapToLong(Sharding.Part::changes).sum() * threads.size());
  }

  private static <T> List<T> ours(List<T> some, int[] shards, int first, Shard wanted) {
    return IntStream.range(0, some.size())
        .filter(i -> shards[first + i] == wanted.index())
        .mapToObj(some::get)
        .toList();
  }

  /** A ranking keeps all sizes of a series in one shard, to draw their curve. A gate need not. */
  private static Sharding.Part part(String series, String size, List<Subject> subjects) {
    String names =
        series
            + " "
            + size
            + " "
            + subjects.stream().map(s -> s.strategy() + s.variant().build()).toList();
    boolean gates = subjects.get(0).variant().build() != null;
    return new Sharding.Part(
        gates ? names : series, names, subjects.size(), Contrast.countChanges(subjects));
  }
}
