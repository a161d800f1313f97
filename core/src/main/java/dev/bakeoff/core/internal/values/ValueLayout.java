package dev.bakeoff.core.internal.values;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts that values of one class consist of. Comparing, watching for changes, hashing and
 * printing all go by this, and docs/cross-check.md tells it to the user.
 *
 * @param members its fields, or none for a container that holds only its elements
 */
public record ValueLayout(ValueKind kind, List<Member> members) {
  /** Libraries whose collections are known to hold nothing but their elements, as the JDK's do. */
  private static final List<String> COLLECTION_LIBRARIES =
      List.of(
          "java.",
          "com.carrotsearch.hppc.",
          "com.google.common.",
          "gnu.trove.",
          "it.unimi.dsi.fastutil.",
          "kotlin.",
          "org.agrona.collections.",
          "org.apache.commons.collections",
          "org.eclipse.collections.",
          "org.jctools.",
          "scala.");

  private static final ClassValue<ValueLayout> ALL = ValueKind.perClass(ValueLayout::find);

  public static ValueLayout of(Class<?> type) {
    return ALL.get(type);
  }

  private static ValueLayout find(Class<?> type) {
    ValueKind elements = ValueKind.ofElements(type);
    boolean known = JdkMembers.base(type).isPresent();
    boolean hasEquals = type == Class.class || ValueKind.declares(type, "equals", Object.class);
    if (elements != null && (!hasEquals || ValueKind.isJdkContainer(type))) {
      return container(type, elements);
    }
    List<Member> members = new ArrayList<>(JdkMembers.of(type));
    fields(type, field -> true).stream().map(Member::of).forEach(members::add);
    ValueKind kind;
    if (hasEquals && (isOpen(type) || !known)) {
      kind =
          CharSequence.class.isAssignableFrom(type) && type != String.class && !isOpen(type)
              ? ValueKind.TEXT
              : ValueKind.VALUE;
    } else if (known || type.isRecord() || !hidesState(type)) {
      kind = known || isOpen(type) ? ValueKind.FIELDS : ValueKind.OPAQUE;
    } else {
      kind = CharSequence.class.isAssignableFrom(type) ? ValueKind.TEXT : ValueKind.OPAQUE;
    }
    return new ValueLayout(kind, members);
  }

  /**
   * A container of the user's own may hold more than it yields, as a page of results holds their
   * total. Nothing tells such a field from bookkeeping, so every field counts.
   */
  private static ValueLayout container(Class<?> type, ValueKind elements) {
    List<Member> members = new ArrayList<>();
    for (Field field : fields(type, f -> !isLibraryType(f.getDeclaringClass()))) {
      Member member = Member.of(field);
      members.add(
          new Member(
              member.name(),
              owner -> withoutSpareCapacity(member.read(owner), owner),
              member.isPrivate(),
              member.incidental(),
              Member.MAY_BE_BOOKKEEPING));
    }
    if (members.isEmpty()) {
      return new ValueLayout(elements, List.of());
    }
    members.add(Member.ELEMENTS);
    return new ValueLayout(ValueKind.FIELDS, members);
  }

  /** Cuts an array that holds the container's elements and then only zeros or nulls. */
  private static @Nullable Object withoutSpareCapacity(@Nullable Object field, Object container) {
    if (field == null || !field.getClass().isArray()) {
      return field;
    }
    Object[] elements = ValueKind.elements(container).toArray();
    int length = Array.getLength(field);
    if (length <= elements.length) {
      return field;
    }
    Class<?> slot = field.getClass().componentType();
    Object unused = Array.get(Array.newInstance(slot, 1), 0);
    for (int i = 0; i < length; i++) {
      Object held = Array.get(field, i);
      Object expected = i < elements.length ? elements[i] : unused;
      if (slot.isPrimitive() ? !Objects.equals(held, expected) : held != expected) {
        return field;
      }
    }
    Object cut = Array.newInstance(slot, elements.length);
    System.arraycopy(field, 0, cut, 0, elements.length);
    return cut;
  }

  /** Whether it is of the JDK or of a well-known collection library. */
  static boolean isLibraryType(Class<?> type) {
    return type.isArray()
        || type.getClassLoader() == null
        || COLLECTION_LIBRARIES.stream().anyMatch(type.getName()::startsWith);
  }

  /**
   * Whether both are of some class or interface of the user's own, through which a caller may see
   * more of them than their elements.
   */
  static boolean shareOwnType(Class<?> type, Class<?> other) {
    return !isLibraryType(type)
        && (type.isAssignableFrom(other)
            || Stream.concat(
                    Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .anyMatch(parent -> shareOwnType(parent, other)));
  }

  /** Whether the user wrote its {@code equals}, rather than inheriting a collection's. */
  static boolean hasOwnEquals(Class<?> type) {
    return ValueKind.declared(type, "equals", Object.class)
        .filter(method -> !isLibraryType(method.getDeclaringClass()))
        .isPresent();
  }

  /** The wanted instance fields that can be read, those of superclasses included. */
  static List<Field> fields(Class<?> type, Predicate<Field> wanted) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> c = type; c != null && isOpen(c); c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && wanted.test(field)
            && field.trySetAccessible()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  static boolean isOpen(Class<?> type) {
    return type.getModule().isOpen(type.getPackageName(), ValueLayout.class.getModule());
  }

  /** Whether it has fields that cannot be read, or that belong to the JDK even when opened. */
  public static boolean hidesState(Class<?> type) {
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      if ((c.getClassLoader() == null || !isOpen(c))
          && Arrays.stream(c.getDeclaredFields())
              .anyMatch(f -> !Modifier.isStatic(f.getModifiers()))) {
        return true;
      }
    }
    return false;
  }
}
