package dev.bakeoff.core.internal.notes;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know beside the result. {@link NoteKind#of} makes one.
 *
 * @param text kept as it was worded, so that a saved run reads the same in a later release
 * @param leftOut what a gate's verdict is to count as not compared because of it, such as "the
 *     answers on 3 inputs"; null if nothing
 */
public record Note(NoteKind kind, String text, @Nullable String leftOut) implements Serializable {
  public Note {
    requireNonNull(kind, "kind");
    requireNonNull(text, "text");
  }

  /** The sentence as it is shown. */
  @Override
  public String toString() {
    return kind.isWarning() ? "Warning: " + text : text;
  }
}
