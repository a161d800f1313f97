package dev.bakeoff.core.internal.values;

import org.jspecify.annotations.Nullable;

/**
 * The first place at which two values differ, with what each has there.
 *
 * @param path empty if it is the values as a whole
 */
public record Difference(String path, @Nullable Object first, @Nullable Object second) {
  /** Stands for a part that one of them lacks. */
  static final Object NOTHING = new Object();

  /** Stands for what was not kept. */
  static final Object UNKNOWN = new Object();

  public String showFirst() {
    return show(first, second);
  }

  public String showSecond() {
    return show(second, first);
  }

  /** Whether they are floating-point numbers that rounding may have set apart. */
  public boolean looksLikeRounding() {
    return DeepEquality.areClose(first, second, 1e-4);
  }

  /** With its class, where the two would otherwise read the same. */
  private static String show(@Nullable Object value, @Nullable Object other) {
    if (value == NOTHING || value == UNKNOWN) {
      return value == NOTHING ? "nothing" : "something else";
    }
    String text = ValuePrinter.show(value);
    return value != null
            && other != null
            && value.getClass() != other.getClass()
            && text.equals(ValuePrinter.show(other))
        ? text + " (" + value.getClass().getName() + ")"
        : text;
  }
}
