package dev.bakeoff.core.internal.check.answers;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The answer of a call in a problem with {@code .sideEffects}.
 *
 * @param left the part of its input that counts, as the call left it
 */
public record Effects(@Nullable Object returned, @Nullable Object left) implements Serializable {
  /** What the call returned, whether or not this answer holds its effects too. */
  public static @Nullable Object returnedIn(@Nullable Object answer) {
    return answer instanceof Effects effects ? effects.returned : answer;
  }
}
