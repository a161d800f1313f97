package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one row's time grows with size.
 *
 * @param order "1", "log n", "n", "n log n", "n^2", "n^3" or "unclear"
 * @param exponent the slope of log time against log size
 * @param claimed what the strategy says of itself
 */
public record Growth(
    String problem,
    @Nullable String workload,
    String mode,
    Map<String, String> params,
    String id,
    String order,
    double exponent,
    @Nullable String claimed) {

  public Series series() {
    return new Series(problem, workload, mode, params);
  }

  /** One for each row that was measured at two sizes or more. The rankings ascend in size. */
  static List<Growth> of(List<Ranking> series, Map<String, String> claims) {
    Map<String, List<GrowthFit.Point>> curves = new LinkedHashMap<>();
    for (Ranking ranking : series) {
      long size = requireNonNullElse(ranking.size(), 0L);
      for (Row row : size > 0 ? ranking.rows() : List.<Row>of()) {
        curves.computeIfAbsent(row.id(), id -> new ArrayList<>()).add(point(size, row));
      }
    }
    Series s = series.get(0).series();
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
        high == null ? 0.1 : Math.log(high / row.nanos()) / Stats.t(row.forks() - 1, 0.025);
    return new GrowthFit.Point((double) size, row.nanos(), error);
  }
}
