package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Series;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of one heat, fastest first.
 *
 * @param winner null unless every other row is shown to be slower
 * @param summary the conclusion, in words that can be quoted
 * @param warnings reasons for doubt, each with its remedy
 */
public record Ranking(
    String problem,
    @Nullable String workload,
    @Nullable Long size,
    String mode,
    Map<String, String> params,
    @Nullable Integer pool,
    @Nullable String winner,
    List<Row> rows,
    @Nullable Double copyNanos,
    String summary,
    List<String> warnings) {

  /** The heat must have at least one fork. */
  public static Ranking of(Heat heat, double margin) {
    var standings = new Standings(heat, margin);
    return new Ranking(
        heat.problem(),
        heat.workload(),
        heat.size(),
        heat.mode(),
        heat.params(),
        heat.pool(),
        standings.winner(),
        standings.rows(),
        heat.copies() ? heat.baselineNanos() : null,
        Summary.of(standings),
        Warnings.of(standings));
  }

  public Series series() {
    return new Series(problem, workload, mode, params);
  }

  public String title() {
    return series().title(size);
  }

  public Row first() {
    return rows.get(0);
  }

  public Optional<Row> row(String id) {
    return rows.stream().filter(row -> row.id().equals(id)).findFirst();
  }
}
