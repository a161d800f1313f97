package dev.bakeoff.core.internal.check.inputs;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * An input as a report shows it. The text is made before any strategy can change the input.
 *
 * @param where "workload random at size 2", "record 7 of boards.txt"
 * @param record counted from 1, for an input from a file
 * @param index its place among the inputs of the set's workload, or with no set among jqwik's; null
 *     if it has none
 */
public record InputOrigin(
    String text,
    String where,
    @Nullable InputSet set,
    @Nullable Integer record,
    @Nullable Integer index)
    implements Serializable {

  public InputOrigin(String text, String where, @Nullable InputSet set, @Nullable Integer record) {
    this(text, where, set, record, null);
  }

  public InputOrigin withIndex(int place) {
    return new InputOrigin(text, where, set, record, place);
  }

  /** Whether another JVM can make the input again. */
  public boolean canBeRemade() {
    return index != null || record != null;
  }
}
