package dev.bakeoff.knights;

import java.util.Locale;

/** How a king stands when it is his move. */
public enum Status {
  /** Attacked, with nowhere to go. */
  CHECKMATE,
  /** Not attacked, with nowhere to go. */
  STALEMATE,
  /** Attacked, with an escape. */
  CHECK,
  /** Not attacked, and able to move. */
  FREE;

  static Status of(boolean attacked, boolean canMove) {
    if (attacked) {
      return canMove ? CHECK : CHECKMATE;
    }
    return canMove ? FREE : STALEMATE;
  }

  /** The name in lower case, as JSON has it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
