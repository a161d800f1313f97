package dev.bakeoff.core.internal.structure;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a value is taken apart in order to compare, fingerprint or print it. */
enum Shape {
  /** Null, or an object whose class says what equality means. */
  VALUE,
  /** A JDK object without {@code equals} that its text describes, such as a StringBuilder. */
  TEXT,
  /** An array of a primitive type. */
  PRIMITIVES,
  /** Parts whose order matters: an array, a list, a map entry, an Optional. */
  SEQUENCE,
  /** Parts in no order that matters: a set, a heap, the entries of a map. */
  BAG,
  /** A record, or a class without {@code equals}: its fields. */
  FIELDS,
  /** A JDK object that shows nothing of itself. */
  OPAQUE;

  private static final ClassValue<Shape> SHAPES = perClass(Shape::classify);
  private static final ClassValue<List<Field>> OPEN_FIELDS = perClass(Shape::openFields);

  static Shape of(@Nullable Object value) {
    return value == null ? VALUE : SHAPES.get(value.getClass());
  }

  boolean hasParts() {
    return this == SEQUENCE || this == BAG || this == FIELDS;
  }

  static List<Field> fields(Object value) {
    return OPEN_FIELDS.get(value.getClass());
  }

  /** The parts of a value that {@link #hasParts}, or the boxed elements of a primitive array. */
  @SuppressWarnings("MixedMutabilityReturnType") // Callers only read.
  static Collection<?> parts(Object value) {
    if (of(value) == FIELDS) {
      return fieldValues(value);
    } else if (value instanceof Collection<?> collection) {
      return collection;
    } else if (value instanceof Map<?, ?> map) {
      // Copied, because some maps hand out one entry object again and again.
      List<Object> entries = new ArrayList<>();
      map.forEach((k, v) -> entries.add(new AbstractMap.SimpleEntry<>(k, v)));
      return entries;
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    } else if (value instanceof AtomicReference<?> reference) {
      return Collections.singletonList(reference.get());
    } else if (value instanceof Iterable<?> iterable) {
      List<Object> items = new ArrayList<>();
      iterable.forEach(items::add);
      return items;
    }
    return new AbstractList<Object>() {
      @Override
      public Object get(int index) {
        return java.lang.reflect.Array.get(value, index);
      }

      @Override
      public int size() {
        return java.lang.reflect.Array.getLength(value);
      }
    };
  }

  static List<Object> fieldValues(Object value) {
    List<Object> values = new ArrayList<>();
    for (Field field : fields(value)) {
      try {
        values.add(field.get(value));
      } catch (IllegalAccessException e) {
        throw new LinkageError("the field was made accessible", e);
      }
    }
    return values;
  }

  /** Whether someone wrote this method for the class. A record's generated ones are final. */
  static boolean declares(Class<?> type, String name, Class<?>... parameters) {
    try {
      Method method = type.getMethod(name, parameters);
      return method.getDeclaringClass() != Object.class
          && !(type.isRecord() && Modifier.isFinal(method.getModifiers()));
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has " + name, e);
    }
  }

  private static Shape classify(Class<?> type) {
    if (type.isArray()) {
      return type.componentType().isPrimitive() ? PRIMITIVES : SEQUENCE;
    }
    if (isAny(type, PriorityQueue.class, PriorityBlockingQueue.class)) {
      return BAG;
    }
    if (isAny(
        type, List.class, Queue.class, Map.Entry.class, Optional.class, AtomicReference.class)) {
      return SEQUENCE;
    }
    if (isAny(type, Collection.class, Map.class)) {
      return BAG;
    }
    if (declares(type, "equals", Object.class) || type == Class.class) {
      return VALUE;
    }
    if (isOpen(type)) {
      // What a container yields is its value; its spare capacity and its balance are not.
      return Iterable.class.isAssignableFrom(type) && !type.isRecord() ? SEQUENCE : FIELDS;
    }
    return declares(type, "toString") ? TEXT : OPAQUE;
  }

  private static boolean isAny(Class<?> type, Class<?>... kinds) {
    return Arrays.stream(kinds).anyMatch(kind -> kind.isAssignableFrom(type));
  }

  static boolean isOpen(Class<?> type) {
    return type.getModule().isOpen(type.getPackageName(), Shape.class.getModule());
  }

  static List<Field> openFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> c = type; c != null && isOpen(c); c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        boolean isState = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
        if (isState && !field.isSynthetic() && field.trySetAccessible()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  static <T> ClassValue<T> perClass(Function<Class<?>, T> compute) {
    return new ClassValue<>() {
      @Override
      protected T computeValue(Class<?> type) {
        return compute.apply(type);
      }
    };
  }
}
