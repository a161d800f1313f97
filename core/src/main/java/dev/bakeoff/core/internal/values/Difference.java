package dev.bakeoff.core.internal.values;

import org.jspecify.annotations.Nullable;

/**
 * The first place at which two values differ, with what each has there.
 *
 * @param path empty if it is the values as a whole
 * @param caveat why it may not matter, if the kit cannot tell
 */
public record Difference(
    String path, @Nullable Object first, @Nullable Object second, @Nullable String caveat) {
  /** Stands for a part that one of them lacks. */
  static final Object NOTHING = new Object();

  public Difference(String path, @Nullable Object first, @Nullable Object second) {
    this(path, first, second, null);
  }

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
    if (value == NOTHING) {
      return "nothing";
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
