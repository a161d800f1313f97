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
 * @param novelty null unless the edge search made it
 */
public record InputOrigin(
    String text,
    String where,
    @Nullable InputSet set,
    @Nullable Integer record,
    @Nullable Integer index,
    @Nullable Novelty novelty)
    implements Serializable {

  public InputOrigin(
      String text,
      String where,
      @Nullable InputSet set,
      @Nullable Integer record,
      @Nullable Integer index) {
    this(text, where, set, record, index, null);
  }

  /** Of an input of this set, and for a file of this record. */
  public static InputOrigin of(Object input, InputSet set, @Nullable Integer record) {
    String where = record == null ? set.toString() : "record " + record + " of " + set;
    return new InputOrigin(ValuePrinter.show(input), where, set, record);
  }

  public InputOrigin with(Novelty outside) {
    return new InputOrigin(text, where, set, record, index, outside);
  }

  /** How the place of an edge case begins. */
  public static final String OF_SEARCH = "the edge search, from ";

  public InputOrigin(String text, String where, @Nullable InputSet set, @Nullable Integer record) {
    this(text, where, set, record, null);
  }

  public InputOrigin withIndex(int place) {
    return new InputOrigin(text, where, set, record, place);
  }

  public boolean isOfSearch() {
    return where.startsWith(OF_SEARCH);
  }

  /** Whether another JVM can make the input again. */
  public boolean canBeRemade() {
    return index != null || record != null;
  }
}
