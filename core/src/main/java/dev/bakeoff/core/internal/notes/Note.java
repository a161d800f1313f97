package dev.bakeoff.core.internal.notes;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;

/**
 * Something that the user should know beside the result. {@link NoteKind#of} makes one.
 *
 * @param text kept as it was worded, so that a saved run reads the same in a later release
 */
public record Note(NoteKind kind, String text) implements Serializable {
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
