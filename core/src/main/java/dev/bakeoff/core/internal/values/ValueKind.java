package dev.bakeoff.core.internal.values;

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
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a value is taken apart in order to compare, fingerprint or print it. */
public enum ValueKind {
  /** Null, or an object whose class says what equality means. */
  VALUE,
  /** Characters in a JDK class other than String, such as a StringBuilder. */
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

  public static ValueKind of(@Nullable Object value) {
    return value == null ? VALUE : ValueLayout.of(value.getClass()).kind();
  }

  boolean hasParts() {
    return this == SEQUENCE || this == BAG || this == FIELDS;
  }

  /** How the elements of a container are taken; null for any other class. */
  static @Nullable ValueKind ofElements(Class<?> type) {
    if (type.isArray()) {
      return type.componentType().isPrimitive() ? PRIMITIVES : SEQUENCE;
    } else if (isAny(type, PriorityQueue.class, PriorityBlockingQueue.class)) {
      return BAG;
    } else if (isAny(
        type, List.class, Queue.class, Map.Entry.class, Optional.class, AtomicReference.class)) {
      return SEQUENCE;
    } else if (isAny(type, Collection.class, Map.class)) {
      return BAG;
    }
    return Iterable.class.isAssignableFrom(type) && !type.isRecord() && ValueLayout.isOpen(type)
        ? SEQUENCE
        : null;
  }

  /** Whether one of the JDK's types, beyond Iterable, says what it holds. */
  static boolean isJdkContainer(Class<?> type) {
    return type.isArray()
        || isAny(
            type,
            Collection.class,
            Map.class,
            Map.Entry.class,
            Optional.class,
            AtomicReference.class);
  }

  static List<Member> members(Object value) {
    return ValueLayout.of(value.getClass()).members();
  }

  public static List<Object> memberValues(Object value) {
    List<Object> values = new ArrayList<>();
    for (Member member : members(value)) {
      values.add(member.read(value));
    }
    return values;
  }

  /** The parts of a value that {@link #hasParts}, or the boxed elements of a primitive array. */
  public static Collection<?> parts(Object value) {
    return of(value) == FIELDS ? memberValues(value) : elements(value);
  }

  /** The elements of a container, in one that holds nothing else. */
  static Object elementsOnly(Object container) {
    if (container instanceof Map<?, ?> map) {
      return map instanceof SortedMap<?, ?> sorted
          ? Collections.unmodifiableSortedMap(sorted)
          : Collections.unmodifiableMap(map);
    }
    if (container instanceof SortedSet<?> sorted) {
      return Collections.unmodifiableSortedSet(sorted);
    }
    List<Object> items = new ArrayList<>(elements(container));
    return ofElements(container.getClass()) == BAG
        ? Collections.unmodifiableCollection(items)
        : items;
  }

  @SuppressWarnings("MixedMutabilityReturnType") // Callers only read.
  static Collection<?> elements(Object value) {
    if (value instanceof Collection<?> collection) {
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

  /** Whether someone wrote this method for the class. A record's generated ones are final. */
  static boolean declares(Class<?> type, String name, Class<?>... parameters) {
    return declared(type, name, parameters).isPresent();
  }

  static Optional<Method> declared(Class<?> type, String name, Class<?>... parameters) {
    try {
      return Optional.of(type.getMethod(name, parameters))
          .filter(method -> method.getDeclaringClass() != Object.class)
          .filter(method -> !(type.isRecord() && Modifier.isFinal(method.getModifiers())));
    } catch (NoSuchMethodException e) {
      return Optional.empty(); // An interface, or a primitive type.
    }
  }

  private static boolean isAny(Class<?> type, Class<?>... kinds) {
    return Arrays.stream(kinds).anyMatch(kind -> kind.isAssignableFrom(type));
  }

  public static <T> ClassValue<T> perClass(Function<Class<?>, T> compute) {
    return new ClassValue<>() {
      @Override
      protected T computeValue(Class<?> type) {
        return compute.apply(type);
      }
    };
  }
}
