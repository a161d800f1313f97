package dev.bakeoff.core.internal.cost;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call takes at one size, on average over some inputs. For a structure, a call is one
 * operation.
 *
 * @param error the standard error of the steps, as a share of them
 * @param costliest for a structure, the steps of its costliest operation; otherwise null
 */
public record StepCount(
    long size, double steps, double error, double allocatedBytes, @Nullable Double costliest)
    implements Serializable {
  public static List<StepCount> atPowersOfTwo(List<StepCount> counts) {
    return counts.stream().filter(count -> Long.bitCount(count.size) == 1).toList();
  }

  /** The same with the costliest operation in place of the mean. */
  public StepCount ofCostliest() {
    return new StepCount(size, requireNonNull(costliest), error, allocatedBytes, null);
  }
}
