package dev.bakeoff.core.internal.values;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Recognises inputs that have been seen before. A hash only finds the earlier input to compare
 * with, and one that cannot be shown to be a repeat counts as new.
 */
public final class DistinctValues {
  private final Map<Long, Supplier<Object>> firstWithHash = new HashMap<>();
  private int count;

  /** Returns whether the value is new. It is kept. */
  public boolean add(Object value) {
    return add(value, () -> value);
  }

  /** The same for a value that is too large to keep, and can be made again. */
  public boolean add(Object value, Supplier<Object> remake) {
    Supplier<Object> earlier = firstWithHash.putIfAbsent(ContentHash.of(value), remake);
    boolean isNew = earlier == null || !DeepEquality.indistinguishable(earlier.get(), value);
    count += isNew ? 1 : 0;
    return isNew;
  }

  public int count() {
    return count;
  }
}
