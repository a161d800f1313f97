package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.mutation.Hint;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How to make one input of the edge search. Another JVM makes the same from it, with its own
 * classes.
 *
 * @param parent the input that it is made from; null for one that the workload makes afresh
 * @param size for the workload; or, for {@link Way#STRETCHED}, the length
 * @param variant which of the ways of stretching
 */
public record Recipe(
    Way way,
    @Nullable Recipe parent,
    String workload,
    int size,
    long seed,
    int variant,
    @Nullable Hint hint)
    implements Serializable {

  /** The first three give an input that the workload could make. */
  public enum Way {
    PLAIN,
    /** Its random draws lean towards bounds, zeros and repeats. */
    STEERED,
    /** Its parent's draws, with some changed. */
    REDRAWN,
    /** Its parent, with some parts changed. */
    EDITED,
    /** Its parent, with one list made long. */
    STRETCHED
  }

  boolean isDrawn() {
    return way.compareTo(Way.REDRAWN) <= 0;
  }

  /** The workload's own input that it comes from. */
  Recipe drawnAncestor() {
    return isDrawn() ? this : requireNonNull(parent).drawnAncestor();
  }

  int depth() {
    return parent == null ? 0 : 1 + parent.depth();
  }
}
