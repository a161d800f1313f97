package dev.bakeoff.core.internal.check.edges;

import dev.bakeoff.core.internal.check.answers.CheckFailure;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a strategy differed from the reference in the edge search.
 *
 * @param unconfirmed its input, if a fresh JVM has yet to find the same. Code that was stopped in
 *     mid-call may have left a table half filled.
 */
public record EdgeFinding(CheckFailure failure, Force force, @Nullable Recipe unconfirmed)
    implements Serializable {
  EdgeFinding(CheckFailure failure, Force force) {
    this(failure, force, null);
  }

  /** What follows from it. */
  public enum Force {
    /** About an exception, a null or the sign of zero, which many a problem leaves open. */
    ONLY_DOUBT,
    /** A doubt, or a rejection where {@code .accepts} vouches for the input. */
    DISAGREEMENT,
    /**
     * It ran out of steps on an input that it must handle. Only the clock, without probes, can tell
     * more.
     */
    SLOW,
    /** It loops for ever on an input that the main check gives it too, and would wait on. */
    ENDLESS
  }
}
