package dev.bakeoff.core.internal.cost;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one strategy on one workload, as they were counted.
 *
 * @param counts at the sizes that were chosen to settle the order, ascending
 * @param atGivenSizes at the sizes that are raced, or that the user named
 * @param obstacle why the counts show no order, however many there are
 * @param cutShort what ended the doubling, or the search for a worst case, before its time
 * @param worst null unless a worst case was searched for
 */
public record StepCurve(
    String problem,
    String workload,
    String id,
    @Nullable String claimed,
    List<StepCount> counts,
    List<StepCount> atGivenSizes,
    @Nullable String obstacle,
    @Nullable String cutShort,
    @Nullable WorstCase worst)
    implements Serializable {
  public OrderFit fit() {
    return new OrderFit(obstacle == null ? counts : List.of());
  }

  /** Whether its calls are operations on a structure. */
  public boolean isPerOperation() {
    return counts.stream().anyMatch(count -> count.costliest() != null);
  }

  public OrderFit fitOfCostliest() {
    return new OrderFit(
        obstacle == null ? counts.stream().map(StepCount::ofCostliest).toList() : List.of());
  }

  /** Null without a claim that can be read, or an order to hold it against. */
  public @Nullable Boolean claimHolds() {
    return Optional.ofNullable(claimed).flatMap(Order::parse).flatMap(fit()::isWithin).orElse(null);
  }

  /** Those at all sizes, ascending. */
  public List<StepCount> allCounts() {
    Map<Long, StepCount> bySize = new TreeMap<>();
    Stream.concat(atGivenSizes.stream(), counts.stream())
        .forEach(count -> bySize.put(count.size(), count));
    return List.copyOf(bySize.values());
  }

  /** Why it cannot be said to keep to a limit, though no count is above that. */
  public Optional<String> whyUnsettled() {
    return Optional.ofNullable(obstacle != null ? obstacle : cutShort);
  }

  public Optional<WorstCase.Find> find() {
    return Optional.ofNullable(worst).map(WorstCase::find);
  }

  public StepCurve with(WorstCase searched) {
    return new StepCurve(
        problem, workload, id, claimed, counts, atGivenSizes, obstacle, cutShort, searched);
  }

  public StepCurve cutShortBy(String cause) {
    return new StepCurve(
        problem, workload, id, claimed, counts, atGivenSizes, obstacle, cause, worst);
  }

  /** The same for the row that the user knows, which a child JVM does not. */
  public StepCurve asRow(String ofProblem, String rowId) {
    return new StepCurve(
        ofProblem, workload, rowId, claimed, counts, atGivenSizes, obstacle, cutShort, worst);
  }
}
