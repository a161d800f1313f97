package dev.bakeoff.core.results;

import java.util.List;

/**
 * How much of a strategy's code the cross-check is seen to have run.
 *
 * @param lines those of the user's own methods that it runs or calls
 * @param timed how many of them a sample of the timed inputs reached
 */
public record Coverage(
    String problem, String id, int lines, int reached, List<Line> missed, int timed) {
  /** A line of source. */
  public record Line(String file, int line) {}
}
