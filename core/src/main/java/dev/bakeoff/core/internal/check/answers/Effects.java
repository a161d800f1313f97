package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.values.ValueKind;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answer of a call in a problem with {@code .sideEffects}.
 *
 * @param left the part of its input that counts, as the call left it
 * @param returnsInput whether it returned a mutable piece of that itself, and not a copy
 */
public record Effects(@Nullable Object returned, @Nullable Object left, boolean returnsInput)
    implements Serializable {
  private static final ClassValue<Boolean> IS_MUTABLE = ValueKind.perClass(Effects::isMutable);

  /** Whether this answer is that part of an input, or lies directly in it, and can be changed. */
  static boolean isPieceOf(@Nullable Object answer, @Nullable Object input) {
    return answer != null
        && input != null
        && IS_MUTABLE.get(answer.getClass())
        && (answer == input
            || ((input instanceof Record || input instanceof Object[])
                && ValueKind.parts(input).stream().anyMatch(part -> part == answer)));
  }

  /** A transient field is a cache, as an immutable class may have. */
  private static boolean isMutable(Class<?> type) {
    return type.isArray()
        || Stream.of(Collection.class, Map.class, Appendable.class, java.nio.Buffer.class)
            .anyMatch(kind -> kind.isAssignableFrom(type))
        || (type.getClassLoader() != null
            && Stream.of(type.getDeclaredFields())
                .anyMatch(
                    f ->
                        (f.getModifiers() & (Modifier.STATIC | Modifier.FINAL | Modifier.TRANSIENT))
                            == 0));
  }

  /** What the call returned, whether or not this answer holds its effects too. */
  public static @Nullable Object returnedIn(@Nullable Object answer) {
    return answer instanceof Effects effects ? effects.returned : answer;
  }
}
