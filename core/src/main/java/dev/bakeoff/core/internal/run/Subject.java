package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What is timed: a strategy in a variant.
 *
 * @param name the strategy's, with its variant's if several race; old and new builds share it
 * @param cost the claimed cost
 * @param retainedBytes what its structure keeps, or its preparation for one input of the case
 * @param directBytes the direct buffers that a call allocates, which a fork's counters do not see
 * @param peakNanos its longest call in the cross-check of the case
 * @param score for imported results, JMH's own estimate as nanoseconds per call
 * @param spread for imported results, the factor by which the iterations, or JMH's error, reach
 *     from the score
 * @param operations set for a JMH method that was raced: how many operations it counts for each
 *     call
 * @param doubt the input on which the edge search found it to disagree with the reference
 */
public record Subject(
    String name,
    String strategy,
    Variant variant,
    @Nullable String cost,
    @Nullable Long retainedBytes,
    @Nullable Long directBytes,
    @Nullable Long peakNanos,
    @Nullable Double score,
    @Nullable Double spread,
    @Nullable Integer operations,
    @Nullable String doubt,
    @Nullable UntimedWork untimed) {

  public Subject {
    requireNonNull(name, "name");
    requireNonNull(strategy, "strategy");
    requireNonNull(variant, "variant");
  }

  public static Subject of(String name, String strategy, Variant variant, @Nullable String cost) {
    return new Subject(
        name, strategy, variant, cost, null, null, null, null, null, null, null, null);
  }

  /** A JMH method that is to be raced. */
  public static Subject benchmark(String name, String strategy, Variant variant, int operations) {
    return new Subject(
        name, strategy, variant, null, null, null, null, null, null, operations, null, null);
  }

  public Subject scored(double nanos, double reach) {
    return new Subject(
        name,
        strategy,
        variant,
        cost,
        retainedBytes,
        directBytes,
        peakNanos,
        nanos,
        reach,
        operations,
        doubt,
        untimed);
  }

  /** What sets it apart from every other subject of its problem. */
  public String id() {
    Variant.Build build = variant.build();
    return build == null ? name : build.id(name);
  }

  public Subject checked(@Nullable Long retained, @Nullable Long direct, long peak) {
    return new Subject(
        name,
        strategy,
        variant,
        cost,
        retained,
        direct,
        peak,
        score,
        spread,
        operations,
        doubt,
        untimed);
  }

  public Subject suspected(@Nullable String doubtedOn, @Nullable UntimedWork leavesOut) {
    return new Subject(
        name,
        strategy,
        variant,
        cost,
        retainedBytes,
        directBytes,
        peakNanos,
        score,
        spread,
        operations,
        doubtedOn,
        leavesOut);
  }

  /** This subject of a saved run, as one side of a comparison with another run. */
  public Subject as(Variant.Build side) {
    return new Subject(
        id(),
        strategy,
        variant.withBuild(side),
        cost,
        retainedBytes,
        directBytes,
        peakNanos,
        score,
        spread,
        operations,
        doubt,
        untimed);
  }
}
