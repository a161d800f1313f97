package dev.bakeoff.benchmarks.internal.load.jmh;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cases that JMH benchmarks make.
 *
 * @param findings what was left out or chosen, and why
 */
public record SuitePlan(
    List<RaceCase> cases, Findings findings, Map<Key, LoadedBenchmark> benchmarks) {
  public static final SuitePlan NONE = new SuitePlan(List.of(), Findings.NONE, Map.of());

  record Key(Series series, @Nullable Long size, SubjectId id) {}

  public LoadedBenchmark benchmark(RaceCase raceCase, Subject subject) {
    return requireNonNull(
        benchmarks.get(new Key(raceCase.series(), raceCase.size(), subject.id())));
  }

  /** What is about to be raced. */
  public String describe() {
    List<LoadedBenchmark> all =
        cases.stream()
            .flatMap(raceCase -> raceCase.subjects().stream().map(s -> benchmark(raceCase, s)))
            .toList();
    long distinct = all.stream().map(LoadedBenchmark::identity).distinct().count();
    double own = all.stream().mapToDouble(benchmark -> benchmark.info().plainJmhSeconds()).sum();
    return "Plan: %s%s%s"
        .formatted(
            Words.count(distinct, "benchmark"),
            cases.get(0).holdsTwoBuilds()
                ? ", new against old"
                : " in " + Words.count(cases.size(), "table"),
            own < 1 ? "" : ", for which plain JMH would need " + Words.roughDuration(own));
  }
}
