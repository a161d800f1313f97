package dev.bakeoff.core.results;

import org.jspecify.annotations.Nullable;

/**
 * A strategy that is not ranked.
 *
 * @param record the input's number in an input file, from 1
 * @param replay a command that shows the failure again
 * @param outside for what the edge search found: what sets its input apart from all the workload's,
 *     or nothing if it is one of them
 * @param accepts a lambda for {@code .accepts} that is false for such an input
 */
public record Rejection(
    String problem,
    String strategy,
    String id,
    Reason reason,
    @Nullable String input,
    @Nullable String expected,
    @Nullable String actual,
    String detail,
    @Nullable String where,
    @Nullable Integer record,
    @Nullable String replay,
    @Nullable String outside,
    @Nullable String accepts) {
  /** One that the edge search did not find. */
  public Rejection(
      String problem,
      String strategy,
      String id,
      Reason reason,
      @Nullable String input,
      @Nullable String expected,
      @Nullable String actual,
      String detail,
      @Nullable String where,
      @Nullable Integer record,
      @Nullable String replay) {
    this(
        problem, strategy, id, reason, input, expected, actual, detail, where, record, replay, null,
        null);
  }
}
