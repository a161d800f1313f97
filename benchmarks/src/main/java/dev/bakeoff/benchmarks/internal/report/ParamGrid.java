package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.text.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The times of a benchmark that has no rival and several params, as one table. As rankings they
 * would be a table of one row for each combination.
 */
public record ParamGrid(List<SizeTrend> trends) {
  /** The grids among these, each with all the trends of its problem. */
  public static List<ParamGrid> in(List<SizeTrend> all) {
    Map<List<?>, List<SizeTrend>> byProblem =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    trend ->
                        List.of(
                            trend.series().problem(),
                            trend.series().mode(),
                            trend.series().metric()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return byProblem.values().stream()
        .map(ParamGrid::new)
        .filter(
            grid ->
                grid.cells().stream()
                        .flatMap(cell -> cell.raceCase().subjects().stream())
                        .map(Subject::id)
                        .distinct()
                        .count()
                    == 1)
        .filter(grid -> grid.axes().size() > 1)
        .toList();
  }

  /** Those that no grid shows. */
  public static List<SizeTrend> without(List<ParamGrid> grids, List<SizeTrend> all) {
    Set<Series> shown =
        grids.stream()
            .flatMap(grid -> grid.trends.stream())
            .map(SizeTrend::series)
            .collect(Collectors.toSet());
    return all.stream().filter(trend -> !shown.contains(trend.series())).toList();
  }

  /** The last param that varies goes across, and the others down. */
  public void write(Page page) {
    List<Standings> cells = cells();
    List<String> axes = axes();
    List<String> down = axes.subList(0, axes.size() - 1);
    String across = axes.get(axes.size() - 1);
    List<String> columns = cells.stream().map(cell -> value(cell, across)).distinct().toList();
    Words.Unit unit =
        Words.Unit.of(cells.stream().mapToDouble(cell -> cell.first().nanos()).min().orElseThrow());
    Map<List<String>, Map<String, String>> rows = new LinkedHashMap<>();
    for (Standings cell : cells) {
      rows.computeIfAbsent(
              down.stream().map(axis -> value(cell, axis)).toList(), row -> new HashMap<>())
          .put(value(cell, across), Words.number(cell.first().nanos() / unit.nanos()));
    }
    var table =
        new Table(
            Stream.concat(down.stream(), columns.stream().map(column -> ">" + column))
                .toArray(String[]::new));
    rows.forEach(
        (row, times) ->
            table.add(
                Stream.concat(
                        row.stream(),
                        columns.stream().map(column -> times.getOrDefault(column, "")))
                    .toArray(String[]::new)));
    page.paragraph(
        "%s of %s has no rival. These are its times in %s, with %s across."
            .formatted(
                cells.get(0).first().id(), trends.get(0).series().problem(), unit.name(), across));
    page.table(table);
  }

  private List<Standings> cells() {
    return trends.stream().flatMap(trend -> trend.sizes().stream()).toList();
  }

  private List<String> axes() {
    List<Standings> cells = cells();
    return cells.stream()
        .flatMap(cell -> coordinates(cell).keySet().stream())
        .distinct()
        .filter(axis -> cells.stream().map(cell -> value(cell, axis)).distinct().count() > 1)
        .toList();
  }

  private static String value(Standings cell, String axis) {
    return coordinates(cell).getOrDefault(axis, "");
  }

  private static Map<String, String> coordinates(Standings cell) {
    RaceCase raceCase = cell.raceCase();
    Map<String, String> all = new LinkedHashMap<>();
    Optional.ofNullable(raceCase.series().workload())
        .ifPresent(workload -> all.put("workload", workload));
    all.putAll(raceCase.series().params());
    Optional.ofNullable(raceCase.size()).ifPresent(size -> all.put("the size", Words.count(size)));
    return all;
  }
}
