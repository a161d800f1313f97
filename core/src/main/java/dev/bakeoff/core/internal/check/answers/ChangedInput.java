package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Stands for the null answer of a strategy that works in place: what it made of its input. */
public record ChangedInput(@Nullable Object input) implements Serializable {
  @Override
  public String toString() {
    return "null, leaving " + ValuePrinter.show(input);
  }
}
