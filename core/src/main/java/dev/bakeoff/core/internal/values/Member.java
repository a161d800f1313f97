package dev.bakeoff.core.internal.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named part of a value: a field, or what a JDK class shows of the fields that it hides.
 *
 * @param incidental whether it is a transient field, or a variable or enclosing instance that the
 *     compiler captured
 * @param caveat why a difference in it may not matter, to be shown with that difference
 */
public record Member(
    String name,
    Function<Object, @Nullable Object> reader,
    boolean isPrivate,
    boolean incidental,
    @Nullable String caveat) {

  static final String MAY_BE_BOOKKEEPING =
      "if that is only bookkeeping, say what counts with .equivalence";

  /** The elements of a container that has other parts too. */
  static final Member ELEMENTS = of("elements()", ValueKind::elementsOnly, null);

  static Member of(
      String name, Function<Object, @Nullable Object> reader, @Nullable String caveat) {
    return new Member(name, reader, false, false, caveat);
  }

  static Member of(Field field) {
    boolean incidental = field.isSynthetic() || Modifier.isTransient(field.getModifiers());
    return new Member(
        field.getName(),
        owner -> {
          try {
            return field.get(owner);
          } catch (IllegalAccessException e) {
            throw new LinkageError("the field was made accessible", e);
          }
        },
        Modifier.isPrivate(field.getModifiers()),
        incidental,
        incidental ? MAY_BE_BOOKKEEPING : null);
  }

  @Nullable Object read(Object owner) {
    return reader.apply(owner);
  }
}
