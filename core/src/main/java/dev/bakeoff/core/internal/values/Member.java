package dev.bakeoff.core.internal.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A named part of a value: a field, or what a JDK class shows of the fields that it hides. */
public record Member(String name, Function<Object, @Nullable Object> reader, boolean isPrivate) {
  /** The name of the part that holds a container's elements, where it has other parts too. */
  static final String ITEMS = "items";

  static Member of(Field field) {
    return new Member(
        field.getName(),
        owner -> {
          try {
            return field.get(owner);
          } catch (IllegalAccessException e) {
            throw new LinkageError("the field was made accessible", e);
          }
        },
        Modifier.isPrivate(field.getModifiers()));
  }

  @Nullable Object read(Object owner) {
    return reader.apply(owner);
  }
}
