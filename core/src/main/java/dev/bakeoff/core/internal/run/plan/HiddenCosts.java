package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a strategy that keeps state between calls costs in the long run, and a short fork would
 * miss.
 *
 * @param leakedBytes what a call leaves reachable, on average; null unless that is shown
 * @param stallPeriodNanos the time from one piece of deferred work to the next; null if none is
 *     seen
 */
public record HiddenCosts(@Nullable Double leakedBytes, @Nullable Long stallPeriodNanos)
    implements Serializable {
  public static final HiddenCosts NONE = new HiddenCosts(null, null);

  /** For how long a fork must be measured to meet the deferred work at least twice. */
  public long minForkNanos() {
    return 2 * requireNonNullElse(stallPeriodNanos, 0L);
  }
}
