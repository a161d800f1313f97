package dev.bakeoff.core.internal.run;

/** The ways in which a subject can go wrong. {@code FaultTable} says what follows from each. */
public enum FaultKind {
  /** It did not compile, or in the cross-check it answered wrongly, threw, hung or crashed. */
  FAILED_CHECK,
  /** It needs a class or a member that its class path lacks. */
  MISSING_CODE,
  /** It threw while it was being timed. */
  THREW,
  /** It ended its JVM, or ran out of memory, while it was being timed. */
  CRASHED,
  /** A timed call overran the limit, though its calls in the cross-check came nowhere near. */
  HUNG,
  /** A call overran the limit, and nothing suggests that it would never have ended. */
  TOO_SLOW,
  /** It cannot be started as it is declared, as when a JMH param has no values. */
  NOT_RUNNABLE,
  /** A run of format 1 or 2 saved it as rejected, and keeps that verdict. */
  SAVED_REJECTION;

  /** Whether the code misbehaved, and was not only left out. */
  public boolean isMisbehaviour() {
    return switch (this) {
      case FAILED_CHECK, MISSING_CODE, THREW, CRASHED, HUNG, SAVED_REJECTION -> true;
      case TOO_SLOW, NOT_RUNNABLE -> false;
    };
  }
}
