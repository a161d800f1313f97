package dev.bakeoff.core.internal.cost;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search for the costliest inputs tried, and found.
 *
 * @param kinds the kinds of pattern that suited the input, in words
 * @param smallInputs how many a guided search tried
 * @param find null if nothing grew faster than the workload's own inputs
 */
public record WorstCase(int patterns, List<String> kinds, int smallInputs, @Nullable Find find)
    implements Serializable {
  /**
   * Inputs that cost far more than the workload's own.
   *
   * @param workload the name by which any command can make them
   * @param pattern in words
   * @param input a small one
   * @param counts at one size only, if no pattern extends it to others
   * @param size at which it is worth racing
   * @param timing null until it has been timed, or if that failed
   */
  public record Find(
      String workload,
      String pattern,
      String input,
      List<StepCount> counts,
      int size,
      @Nullable Timing timing,
      @Nullable String replay)
      implements Serializable {
    public OrderFit fit() {
      return new OrderFit(counts);
    }
  }

  /** The best time of a call on a find, and on the workload's own inputs of that size. */
  public record Timing(double nanos, double usualNanos) implements Serializable {}

  public WorstCase confirmed(@Nullable Timing timing, String replay) {
    Find found = requireNonNull(find);
    return new WorstCase(
        patterns,
        kinds,
        smallInputs,
        new Find(
            found.workload, found.pattern, found.input, found.counts, found.size, timing, replay));
  }
}
