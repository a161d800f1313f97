package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.stats.Statistics;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One series across its sizes.
 *
 * @param sizes ascending
 */
public record SizeTrend(
    Series series, List<Standings> sizes, List<Growth> growth, List<Crossover> crossovers) {

  /** One for each series in which something was measured. */
  public static List<SizeTrend> of(List<CaseEvidence> cases) {
    // In the gate of a suite, each benchmark of a series has cases of its own.
    record Key(Series series, @Nullable String benchmark) {}
    Map<Key, List<Standings>> bySeries = new LinkedHashMap<>();
    for (CaseEvidence evidence : cases) {
      if (!evidence.measured().isEmpty()) {
        RaceCase raceCase = evidence.raceCase();
        bySeries
            .computeIfAbsent(
                new Key(
                    raceCase.series(),
                    raceCase.holdsRivals() ? null : raceCase.subjects().get(0).name()),
                s -> new ArrayList<>())
            .add(new Standings(evidence));
      }
    }
    List<SizeTrend> trends = new ArrayList<>();
    bySeries.forEach(
        (key, sizes) -> {
          Series series = key.series;
          sizes.sort(Comparator.comparing(s -> requireNonNullElse(s.raceCase().size(), -1L)));
          List<Standings> sized = sizes.stream().filter(s -> s.raceCase().size() != null).toList();
          trends.add(
              new SizeTrend(series, sizes, growth(series, sized), CrossoverFinder.find(sized)));
        });
    return trends;
  }

  /** One for each row that was measured at two sizes or more. */
  private static List<Growth> growth(Series s, List<Standings> sized) {
    Map<String, List<GrowthFit.Point>> curves = new LinkedHashMap<>();
    Map<String, @Nullable String> claims = new HashMap<>();
    for (Standings standings : sized) {
      long size = requireNonNull(standings.raceCase().size());
      standings
          .raceCase()
          .subjects()
          .forEach(subject -> claims.put(subject.id().toString(), subject.facts().cost()));
      for (Row row : size > 0 ? standings.rows() : List.<Row>of()) {
        curves.computeIfAbsent(row.id(), id -> new ArrayList<>()).add(point(size, row));
      }
    }
    List<Growth> all = new ArrayList<>();
    curves.forEach(
        (id, points) -> {
          if (points.size() > 1) {
            GrowthFit fit = GrowthFit.of(points, claims.get(id));
            all.add(
                new Growth(
                    s.problem(),
                    s.workload(),
                    s.mode(),
                    s.params(),
                    s.threads(),
                    s.metric().toString(),
                    id,
                    fit.order(),
                    fit.exponent(),
                    claims.get(id)));
          }
        });
    return all;
  }

  private static GrowthFit.Point point(long size, Row row) {
    Double high = row.nanosHigh();
    double error =
        high == null
            ? 0.1
            : Math.log(high / row.nanos()) / Statistics.studentT(row.forks() - 1, 0.025);
    return new GrowthFit.Point((double) size, row.nanos(), error);
  }
}
