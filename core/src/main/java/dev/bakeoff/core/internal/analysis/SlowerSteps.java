package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A stretch of sizes over which a row's time grows faster than its steps, as when its data leaves a
 * cache.
 *
 * @param factor how many times as long a step takes at the end of it
 */
public record SlowerSteps(String id, long from, long to, double factor) {
  /** The ranges of both times must leave at least this. */
  private static final double MIN_FACTOR = 1.5;

  /** The steepest stretch of each row that has one. */
  public static List<SlowerSteps> of(SizeTrend trend, List<StepCurve> curves) {
    Series series = trend.series();
    return series.metric() != Metric.MEAN || series.threads() > 1
        ? List.of()
        : trend.growth().stream()
            .flatMap(
                growth ->
                    CountResults.find(curves, series.problem(), series.workload(), growth.id())
                        .stream())
            .flatMap(curve -> steepest(trend, curve).stream())
            .toList();
  }

  private static Optional<SlowerSteps> steepest(SizeTrend trend, StepCurve curve) {
    record Point(long size, double nanos, double low, double high) {}
    List<Point> perStep = new ArrayList<>();
    for (Standings standings : trend.sizes()) {
      Row row = standings.row(curve.id()).orElse(null);
      for (StepCount count : curve.atGivenSizes()) {
        if (row != null
            && row.nanosLow() != null
            && row.nanosHigh() != null
            && Long.valueOf(count.size()).equals(standings.raceCase().size())) {
          double doubt = 1 + 2 * count.error();
          perStep.add(
              new Point(
                  count.size(),
                  row.nanos() / count.steps(),
                  row.nanosLow() / count.steps() / doubt,
                  row.nanosHigh() / count.steps() * doubt));
        }
      }
    }
    return perStep.stream()
        .flatMap(
            from ->
                perStep.stream()
                    .filter(to -> to.size > from.size && to.low >= MIN_FACTOR * from.high)
                    .map(
                        to ->
                            new SlowerSteps(curve.id(), from.size, to.size, to.nanos / from.nanos)))
        .max(Comparator.comparingDouble(SlowerSteps::factor));
  }
}
