package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.mutation.Hint;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to make one input of the edge search. Another JVM makes the same from it, with its own
 * classes.
 *
 * @param parent the input that it is made from; null for one that the workload makes afresh
 * @param size for the workload; or, for {@link Way#STRETCHED}, the length
 * @param variant which of the ways of stretching
 * @param hints values from the code, for it to use
 * @param loose whether lists that the workload makes of one length, or equally long, need not be
 */
public record Recipe(
    Way way,
    @Nullable Recipe parent,
    String workload,
    int size,
    long seed,
    int variant,
    List<Hint> hints,
    boolean loose)
    implements Serializable {

  /** Of an input that the workload makes afresh. */
  static Recipe fresh(Way way, String workload, int size, long seed) {
    return new Recipe(way, null, workload, size, seed, 0, List.of(), false);
  }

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
    return way == Way.PLAIN || way == Way.STEERED || way == Way.REDRAWN;
  }

  /** The workload's own input that it comes from. */
  Recipe drawnAncestor() {
    return isDrawn() ? this : requireNonNull(parent).drawnAncestor();
  }

  int depth() {
    return parent == null ? 0 : 1 + parent.depth();
  }
}
