package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * An input as a report shows it. The text is made before any strategy can change the input.
 *
 * @param where "workload random at size 2", "record 7 of boards.txt"
 * @param record counted from 1, for an input from a file
 * @param index its place among the inputs of the set's workload, or with no set among jqwik's; null
 *     if it has none
 * @param ofSearch whether the edge search made it
 * @param novelty null until the edge search has said what sets it apart
 */
public record InputOrigin(
    String text,
    String where,
    @Nullable InputSet set,
    @Nullable Integer record,
    @Nullable Integer index,
    boolean ofSearch,
    @Nullable Novelty novelty)
    implements Serializable {

  public InputOrigin(
      String text,
      String where,
      @Nullable InputSet set,
      @Nullable Integer record,
      @Nullable Integer index) {
    this(text, where, set, record, index, false, null);
  }

  /** Of an input of this set, and for a file of this record. */
  public static InputOrigin of(Object input, InputSet set, @Nullable Integer record) {
    String where = record == null ? set.toString() : "record " + record + " of " + set;
    return new InputOrigin(ValuePrinter.show(input), where, set, record);
  }

  public InputOrigin with(Novelty outside) {
    return new InputOrigin(text, where, set, record, index, ofSearch, outside);
  }

  /** Of an edge case that was made from an input of this set. */
  public static InputOrigin ofEdgeCase(Object input, InputSet from) {
    return new InputOrigin(
        ValuePrinter.show(input), "the edge search, from " + from, from, null, null, true, null);
  }

  /** Of what this input was shrunk to. */
  public InputOrigin shrunkTo(Object input) {
    return new InputOrigin(
        ValuePrinter.show(input), where + ", then shrunk", set, null, null, ofSearch, null);
  }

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
