package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.cost.OrderFit;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.results.Count;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Worst;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The conclusions that follow from counted steps, in the form of the JSON. */
public final class CountResults {
  private CountResults() {}

  public static List<Count> counts(List<StepCurve> curves) {
    return curves.stream()
        .flatMap(
            curve ->
                curve.allCounts().stream()
                    .map(
                        c ->
                            new Count(
                                curve.problem(),
                                curve.workload(),
                                c.size(),
                                curve.id(),
                                c.steps(),
                                c.allocatedBytes(),
                                c.costliest())))
        .toList();
  }

  /**
   * That of the times, with what the counts say beside it; or where nothing was timed, that of the
   * steps.
   */
  public static List<Growth> growth(List<SizeTrend> trends, List<StepCurve> curves) {
    List<Growth> all = new ArrayList<>();
    for (Growth g : trends.stream().flatMap(trend -> trend.growth().stream()).toList()) {
      all.add(
          find(curves, g.problem(), g.workload(), g.id())
              .map(
                  curve ->
                      new Growth(
                          g.problem(),
                          g.workload(),
                          g.mode(),
                          g.params(),
                          g.threads(),
                          g.metric(),
                          g.id(),
                          g.order(),
                          g.exponent(),
                          g.claimed(),
                          curve.fit().name(),
                          curve.claimHolds()))
              .orElse(g));
    }
    for (StepCurve curve : trends.isEmpty() ? curves : List.<StepCurve>of()) {
      all.add(growth(curve, "steps", curve.fit(), curve.claimHolds()));
      if (curve.isPerOperation()) {
        all.add(growth(curve, "costliest-steps", curve.fitOfCostliest(), null));
      }
    }
    return all;
  }

  private static Growth growth(
      StepCurve curve, String metric, OrderFit fit, @Nullable Boolean claimHolds) {
    return new Growth(
        curve.problem(),
        curve.workload(),
        "count",
        Map.of(),
        1,
        metric,
        curve.id(),
        fit.name(),
        fit.exponent(),
        curve.claimed(),
        fit.name(),
        claimHolds);
  }

  public static Optional<StepCurve> find(
      List<StepCurve> curves, String problem, @Nullable String workload, String id) {
    return curves.stream()
        .filter(
            curve ->
                curve.problem().equals(problem)
                    && curve.workload().equals(workload)
                    && curve.id().equals(id))
        .findFirst();
  }

  public static List<Worst> worst(List<StepCurve> curves) {
    return curves.stream()
        .flatMap(curve -> curve.find().map(find -> worst(curve, find)).stream())
        .toList();
  }

  private static Worst worst(StepCurve curve, WorstCase.Find find) {
    WorstCase.Timing timing = find.timing();
    return new Worst(
        curve.problem(),
        curve.workload(),
        curve.id(),
        find.fit().name(),
        find.counts().size() > 1 ? find.fit().exponent() : null,
        find.pattern(),
        find.input(),
        find.replay(),
        find.size(),
        timing == null ? null : timing.nanos(),
        timing == null ? null : timing.usualNanos());
  }
}
