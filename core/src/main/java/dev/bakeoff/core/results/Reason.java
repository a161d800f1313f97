package dev.bakeoff.core.results;

import java.util.Locale;

/** Why a strategy was rejected. */
public enum Reason {
  WRONG_ANSWER,
  THREW,
  CHANGED_INPUT,
  INCONSISTENT,
  /** On several threads it gave answers that no order of the calls explains, or threw or hung. */
  NOT_THREAD_SAFE,
  TIMED_OUT,
  CRASHED,
  DID_NOT_COMPILE,
  /** Its steps grow faster than was allowed. */
  TOO_COSTLY;

  /** The spelling in output and in result files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
