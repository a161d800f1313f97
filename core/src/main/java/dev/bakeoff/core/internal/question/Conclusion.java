package dev.bakeoff.core.internal.question;

import org.jspecify.annotations.Nullable;

/**
 * Whether a command or a build passes.
 *
 * @param remark what to say of that, where the report does not
 */
public record Conclusion(Kind kind, @Nullable String remark) {
  /** The exit codes 0, 1 and 2. */
  public enum Kind {
    FINE,
    NO,
    BAD_INPUT
  }

  public static Conclusion failingIf(boolean failed) {
    return new Conclusion(failed ? Kind.NO : Kind.FINE, null);
  }
}
