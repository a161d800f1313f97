package dev.bakeoff.core.internal.faults;

/** Whose fault it is, which also says what question the run asks. */
public enum FaultSide {
  /** A ranking has no sides. */
  RIVAL,
  NEW_BUILD,
  OLD_BUILD,
  /** The same row has the same kind of fault in each build. */
  BOTH_BUILDS
}
