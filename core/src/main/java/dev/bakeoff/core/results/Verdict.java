package dev.bakeoff.core.results;

import java.util.Locale;

/** What has been shown about a row, against the first row of its ranking. */
public enum Verdict {
  /** The first row, by estimate. */
  FASTEST,
  /** Shown to be within the margin. */
  TIE,
  /** Shown to be slower, and estimated to be beyond the margin. */
  SLOWER,
  UNRESOLVED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
