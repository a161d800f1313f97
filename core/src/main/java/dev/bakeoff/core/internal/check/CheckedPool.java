package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Inputs on which the strategies agreed, so that they may be timed.
 *
 * @param records the places in the set of the pool's inputs, in the order of use; empty if they are
 *     its first
 * @param liveBytes about how much heap a fork needs to hold the pool
 * @param batch for how many calls there is room to prepare in advance
 * @param drifts whether a stateful strategy's structure keeps growing or shrinking
 * @param footprints for each strategy that was checked on it
 */
public record CheckedPool(
    InputSet set,
    int inputs,
    List<Integer> records,
    long liveBytes,
    int batch,
    boolean drifts,
    Map<String, Footprint> footprints)
    implements Serializable {

  /** The place in its set of this input of the pool. */
  public int placeOf(int input) {
    return records.isEmpty() ? input : records.get(input);
  }

  /**
   * The time and memory that a strategy needed.
   *
   * @param peakAllocated the most that one call allocated
   * @param direct the direct buffers that a call allocates
   * @param retained what its structure keeps, or its preparation for one input
   */
  public record Footprint(
      long peakNanos,
      long peakAllocated,
      long direct,
      @Nullable Long retained,
      @Nullable UntimedWork untimed,
      HiddenCosts hidden)
      implements Serializable {}
}
