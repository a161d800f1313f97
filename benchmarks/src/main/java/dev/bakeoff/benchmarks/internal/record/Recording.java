package dev.bakeoff.benchmarks.internal.record;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call of a strategy, line by line.
 *
 * @param answer null if the call never ended
 * @param cut which limit ended the recording early, if one did
 */
public record Recording(
    String strategy,
    String inputType,
    String input,
    @Nullable String answer,
    @Nullable String cut,
    List<Source> sources,
    List<Step> steps) {

  /** A source file that the call passed through. */
  public record Source(String name, String text) {}

  /**
   * The moment before a line runs.
   *
   * @param source an index into the list of source files
   * @param changes the local variables that differ from the step before; null for one that is gone
   */
  public record Step(int source, int line, String method, Map<String, @Nullable String> changes) {}
}
