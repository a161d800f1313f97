package dev.bakeoff.benchmarks.internal.wire;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call of a strategy, line by line.
 *
 * @param inputFields the numbers in each field of the input, if it has a picture
 * @param answer null if the call never ended
 * @param cut which limit ended the recording early, if one did
 */
public record StepRecording(
    String strategy,
    String inputType,
    String input,
    Map<String, String> inputFields,
    @Nullable String answer,
    @Nullable String cut,
    List<Source> sources,
    List<Step> steps)
    implements Serializable {

  /** Unless the user sets another limit. */
  public static final int MAX_STEPS = 5_000;

  public static final Duration MAX_TIME = Duration.ofSeconds(30);

  /** A source file that the call passed through. */
  public record Source(String name, String text) implements Serializable {}

  /**
   * What a variable holds.
   *
   * @param numbers all that are in it, with a space between each two; null if no picture can use
   *     them
   */
  public record Value(String text, @Nullable String numbers) implements Serializable {}

  /**
   * The moment before a line runs.
   *
   * @param source an index into the list of source files
   * @param depth of the stack
   * @param begins whether it is the first step of a call
   * @param changes the local variables that differ from the last step of this same call; null for
   *     one that is gone
   */
  public record Step(
      int source,
      int line,
      String method,
      int depth,
      boolean begins,
      Map<String, @Nullable Value> changes)
      implements Serializable {}
}
