package dev.bakeoff.core.internal.mutation;

import java.util.concurrent.TimeUnit;

/**
 * The time limits of the edge search and of shrinking. Both have a limit on their steps too, so
 * without the one on time they find the same inputs on every machine.
 */
public final class SearchTime {
  /** The kit's own tests set this system property to {@code true} to lift the limits. */
  public static final String UNLIMITED = "bakeoff.unlimitedSearchTime";

  private SearchTime() {}

  /** These nanoseconds, unless the limits are lifted. */
  public static long limit(long nanos) {
    return Boolean.getBoolean(UNLIMITED) ? TimeUnit.DAYS.toNanos(1) : nanos;
  }
}
