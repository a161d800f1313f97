package dev.bakeoff.core.internal.mutation;

import java.util.Set;

/**
 * Something that an input has at a path, and no input of its workload was seen to.
 *
 * @param detail the character, or the pair of characters or of components, that it is about; empty
 *     for the rest
 * @param above for a measure, whether it lies above the workload's range, and not below
 */
record Trait(String path, Kind kind, String detail, boolean above) {
  /** From the plainest explanation to the most particular. */
  enum Kind {
    NULL,
    NAN,
    NEGATIVE_ZERO,
    /** A character, or for all that are not ASCII its class. */
    CHARACTER,
    VALUE,
    LENGTH,
    /** How much longer one list of a record is than another. */
    GAP,
    /** The longest run of digits in a text. */
    DIGITS,
    /** How often a text has a mark that the workload uses. */
    COUNT,
    /** Two kinds of character side by side, where the start and the end are kinds too. */
    PAIR,
    /** A text, a constant or a number that is none of the few that the workload chooses among. */
    CHOICE
  }

  /**
   * Whether shrinking may bring this about beside those. Text that is outside already may lose its
   * shape, so that what is left is the cause alone.
   */
  boolean isMinor(Set<Trait> others) {
    return (kind.compareTo(Kind.COUNT) >= 0
            || (kind.compareTo(Kind.LENGTH) >= 0 && kind != Kind.GAP && !above))
        && others.stream()
            .anyMatch(other -> other.kind.compareTo(kind) < 0 && other.path.startsWith(path));
  }
}
