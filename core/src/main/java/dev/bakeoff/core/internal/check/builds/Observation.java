package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.values.snapshot.ValueCopy;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import dev.bakeoff.core.results.Reason;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What one side did with one input. It has neither digest nor detail if the input or the answer
 * could not be read.
 *
 * @param nanos how long the call took
 * @param digest SHA-256 of all that the input and the answer hold. Where the sides agree in this,
 *     as they mostly do, the values need not be sent. Null if it could not show that they agree.
 */
public record Observation(int number, long nanos, @Nullable String digest, @Nullable Detail detail)
    implements Serializable {

  /** A value as another JVM gets it. */
  public record Value(ValueSnapshot snapshot, @Nullable ValueCopy copy) implements Serializable {}

  /**
   * The input and its outcome. All but the outcome is lost with a JVM that dies.
   *
   * @param answer null if the call failed
   * @param holdsNull whether a collection in the input does
   */
  public record Detail(
      @Nullable InputOrigin origin,
      @Nullable Value input,
      @Nullable Value answer,
      boolean holdsNull,
      Outcome outcome)
      implements Serializable {}

  /**
   * How a call ended, as a report tells it.
   *
   * @param failure null if it answered; a wrong answer is one that misses an {@code .example}
   * @param text the answer, the exception, or how the JVM died
   * @param thrown the class of the exception
   * @param binding whether the other side must throw that class too
   */
  public record Outcome(
      @Nullable Reason failure, String text, @Nullable String thrown, boolean binding)
      implements Serializable {
    public boolean isAnswer() {
      return failure == null || failure == Reason.WRONG_ANSWER;
    }

    boolean ranOutOfSteps() {
      return Tracer.OutOfSteps.class.getName().equals(thrown);
    }

    /** Whether the call took its JVM with it. */
    boolean isFatal() {
      return !isAnswer() && thrown == null;
    }
  }

  /** A call that hung or ended its JVM. */
  public static Observation ofDeath(
      int number, @Nullable InputOrigin origin, Reason reason, String how) {
    var detail = new Detail(origin, null, null, false, new Outcome(reason, how, null, false));
    return new Observation(number, Long.MAX_VALUE, null, detail);
  }

  /** An input on which the problem's own code failed. */
  public static Observation unreadable(int number, long nanos) {
    return new Observation(number, nanos, null, null);
  }
}
