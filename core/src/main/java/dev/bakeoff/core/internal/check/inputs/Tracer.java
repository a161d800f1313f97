package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.internal.mutation.Hint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sees inside the user's code, in a JVM that has the agent. Elsewhere it sees nothing. */
public interface Tracer {
  Tracer NONE = new Tracer() {};

  /** For code that may take any number of steps. */
  long UNLIMITED = Long.MAX_VALUE / 32;

  /** Ends code that has taken all of its steps. */
  final class OutOfSteps extends Error {
    private static final long serialVersionUID = 1;

    public OutOfSteps() {
      super("out of steps", null, false, false);
    }
  }

  /**
   * Code that was stopped.
   *
   * @param endlessLoop the place of a loop that ran all through the latter half of the steps and
   *     compared the same values again and again, as {@code Parser.java:88}; null if there was none
   */
  record Overrun(@Nullable String endlessLoop) {}

  /**
   * What the strategies did since {@link #nextInput}.
   *
   * @param isNew whether they took a branch for the first time, or another number of times
   * @param compared if so, the two sides of their comparisons
   */
  record Path(boolean isNew, List<Hint> compared) {}

  /**
   * Counts the steps of this thread from here on.
   *
   * @param strategy null for the problem's own code, whose branches do not count
   */
  default void begin(@Nullable String strategy, long maxSteps) {}

  default void end() {}

  /** All that have been counted. */
  default long steps() {
    return 0;
  }

  default boolean hasOverrun() {
    return false;
  }

  /** The latest since this was last asked. */
  default @Nullable Overrun takeOverrun() {
    return null;
  }

  /**
   * Why some of the work since this was last asked may be missing from the steps; null if none is.
   */
  default @Nullable String takeUncounted() {
    return null;
  }

  default Path nextInput() {
    return new Path(false, List.of());
  }

  /** Makes every branch new again, so that the next inputs to take them are kept. */
  default void forgetPaths() {}

  /** The constants of the code that the strategies have run, in the order of their finding. */
  default List<Hint> constants() {
    return List.of();
  }

  /** The lines that are run from here on count as those of timed inputs too. */
  default void beginTimedInputs() {}
}
