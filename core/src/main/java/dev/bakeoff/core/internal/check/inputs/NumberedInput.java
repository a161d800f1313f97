package dev.bakeoff.core.internal.check.inputs;

import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * An input, with its place among those of its source, which is the same in every JVM.
 *
 * @param shrinking puts ever smaller inputs to a test, which passes those that still fail
 */
public record NumberedInput(
    int number, Object value, InputOrigin origin, Consumer<Predicate<Object>> shrinking) {
  /** One that is shown as it is. */
  public NumberedInput(int number, Object value, InputOrigin origin) {
    this(number, value, origin, stillFails -> {});
  }
}
