package dev.bakeoff.core.internal.run.plan;

import dev.bakeoff.core.internal.text.Names;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/** Which figure of a strategy's calls is ranked. */
public enum Metric {
  MEAN("mean", "avgt", 0),
  P99("p99", "sample", 0.01),
  P99_9("p99.9", "sample", 0.001),
  FIRST_CALL("first-call", "ss", 0);

  /** A percentile needs at least this many calls above it to be more than chance. */
  private static final int LEAST_BEYOND = 10;

  private final String spelling;
  private final String mode;
  private final double tailFraction;

  Metric(String spelling, String mode, double beyond) {
    this.spelling = spelling;
    this.mode = mode;
    this.tailFraction = beyond;
  }

  public static Metric named(String name) {
    return Names.find("metric", name, List.of(values()), Metric::toString);
  }

  /** JMH's name for the way in which it is measured. */
  public String mode() {
    return mode;
  }

  public boolean isPercentile() {
    return tailFraction > 0;
  }

  /** How many calls a fork must time to support it. */
  public long leastCalls() {
    return isPercentile() ? Math.round(LEAST_BEYOND / tailFraction) : 1;
  }

  /**
   * Returns this percentile. With too few calls it returns a lower one, which underestimates.
   *
   * @param calls how many took each time
   */
  public double percentileOf(NavigableMap<Long, Long> calls) {
    long all = calls.values().stream().mapToLong(count -> count).sum();
    long above = Math.min(all / 2, Math.max(LEAST_BEYOND, (long) (tailFraction * (double) all)));
    for (Map.Entry<Long, Long> some : calls.descendingMap().entrySet()) {
      above -= some.getValue();
      if (above < 0) {
        // A call can be too short for the clock.
        return (double) Math.max(1, some.getKey());
      }
    }
    throw new IllegalArgumentException("no call was timed");
  }

  @Override
  public String toString() {
    return spelling;
  }
}
