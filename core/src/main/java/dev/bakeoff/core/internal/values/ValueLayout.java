package dev.bakeoff.core.internal.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the values of one class hold. Comparing, watching for changes, hashing and printing all go
 * by this, and docs/cross-check.md tells it to the user.
 *
 * @param members for a class with fields, those that count
 * @param leftOut those that might have mattered, but do not count
 */
public record ValueLayout(ValueKind shape, List<Member> members, List<String> leftOut) {
  /** Two containers with the same elements may differ in these. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "(?i).*(modCount|modifications|version|capacity|mask|threshold|loadFactor|seed|hash).*"
              + "|head|tail|front|rear|back|first|last|start|end|offset|pos|height|balance|red|colou?r|level");

  private static final ClassValue<ValueLayout> ALL = ValueKind.perClass(ValueLayout::find);

  public static ValueLayout of(Class<?> type) {
    return ALL.get(type);
  }

  private static ValueLayout find(Class<?> type) {
    ValueKind items = ValueKind.ofItems(type);
    boolean known = JdkMembers.base(type).isPresent();
    boolean judgesItself = type == Class.class || ValueKind.declares(type, "equals", Object.class);
    if (items != null && (!judgesItself || ValueKind.isJdkContainer(type))) {
      return container(type, items);
    }
    List<Field> fields = fields(type, Object.class);
    List<Member> members = new ArrayList<>(JdkMembers.of(type));
    fields.stream().filter(ValueLayout::counts).map(Member::of).forEach(members::add);
    ValueKind shape;
    if (judgesItself && (isOpen(type) || !known)) {
      shape =
          CharSequence.class.isAssignableFrom(type) && type != String.class && !isOpen(type)
              ? ValueKind.TEXT
              : ValueKind.VALUE;
    } else if (known || type.isRecord() || !hidesState(type)) {
      shape = known || isOpen(type) ? ValueKind.FIELDS : ValueKind.OPAQUE;
    } else {
      shape = CharSequence.class.isAssignableFrom(type) ? ValueKind.TEXT : ValueKind.OPAQUE;
    }
    return new ValueLayout(shape, members, labels(fields.stream().filter(f -> !counts(f))));
  }

  /**
   * What a container yields is its value, and its spare capacity and its balance are not. But a
   * tree that yields its children, or a list that was extended, holds more than it yields.
   */
  private static ValueLayout container(Class<?> type, ValueKind items) {
    List<Field> own = fields(type, ValueKind.isJdkContainer(type) ? holder(type) : Object.class);
    List<Field> stores =
        ValueKind.isJdkContainer(type)
            ? List.of()
            : own.stream().filter(f -> stores(f.getType(), type)).toList();
    List<Field> kept =
        own.stream()
            .filter(
                f ->
                    counts(f) && !stores.contains(f) && !BOOKKEEPING.matcher(f.getName()).matches())
            .toList();
    // A single store is what it yields. Of several, any might hold something else.
    List<String> leftOut =
        labels(
            own.stream()
                .filter(f -> !kept.contains(f) && !(stores.contains(f) && stores.size() == 1)));
    if (kept.isEmpty()) {
      return new ValueLayout(items, List.of(), leftOut);
    }
    List<Member> members = new ArrayList<>(kept.stream().map(Member::of).toList());
    members.add(new Member(Member.ITEMS, ValueKind::plain, false));
    return new ValueLayout(ValueKind.FIELDS, members, leftOut);
  }

  /**
   * The lowest class that has a hand in yielding the elements. Its fields, and those above, store
   * them.
   */
  private static Class<?> holder(Class<?> type) {
    Class<?> c = type;
    while (c.getSuperclass() != null
        && isOpen(c)
        && Arrays.stream(c.getDeclaredMethods())
            .noneMatch(m -> m.getName().matches("iterator|get\\w*Iterator|get|entrySet|size"))) {
      c = c.getSuperclass();
    }
    return c;
  }

  private static boolean stores(Class<?> field, Class<?> owner) {
    return field.isArray()
        || ValueKind.ofItems(field) != null
        || field == BitSet.class
        || field == Comparator.class
        || (field.getEnclosingClass() == owner && !field.isEnum())
        || Arrays.stream(field.getDeclaredFields())
            .anyMatch(f -> f.getType() == field && !Modifier.isStatic(f.getModifiers()));
  }

  /** The readable fields of instances, from this class up to the other. */
  static List<Field> fields(Class<?> type, Class<?> until) {
    return fields(type, until, field -> !field.isSynthetic());
  }

  static List<Field> fields(Class<?> type, Class<?> until, Predicate<Field> wanted) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> c = type; c != null && c != until && isOpen(c); c = c.getSuperclass()) {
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

  private static boolean counts(Field field) {
    return !Modifier.isTransient(field.getModifiers());
  }

  private static List<String> labels(Stream<Field> fields) {
    return fields.map(f -> f.getDeclaringClass().getSimpleName() + "." + f.getName()).toList();
  }

  static boolean isOpen(Class<?> type) {
    return type.getModule().isOpen(type.getPackageName(), ValueLayout.class.getModule());
  }

  /** Whether it has fields that are closed, or that are the JDK's own business even when opened. */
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
