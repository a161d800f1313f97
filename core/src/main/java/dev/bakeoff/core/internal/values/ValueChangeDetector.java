package dev.bakeoff.core.internal.values;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records all that a value holds, in order to find out later whether any of it has changed. */
public final class ValueChangeDetector {
  /**
   * One object that can change.
   *
   * @param held its parts; a copy of a primitive array; or the clone or text of a JDK object
   */
  private record Node(Object value, ValuePath place, Object held) {}

  private final List<Node> nodes = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
  private int cachesFilled;

  private ValueChangeDetector() {}

  public static ValueChangeDetector of(@Nullable Object value) {
    var detector = new ValueChangeDetector();
    detector.record(value, ValuePath.ROOT);
    return detector;
  }

  private void record(@Nullable Object root, ValuePath place) {
    int next = nodes.size();
    if (canChange(root)) {
      add(requireNonNull(root), place);
    }
    for (; next < nodes.size(); next++) {
      Node node = nodes.get(next);
      if (node.held instanceof Object[] parts) {
        for (int i = 0; i < parts.length; i++) {
          if (canChange(parts[i])) {
            add(parts[i], node.place.child(node.value, i, parts[i]));
          }
        }
      }
    }
  }

  public static boolean canChange(@Nullable Object value) {
    return !(value == null
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || (value instanceof Number
            && ValueKind.of(value) == ValueKind.VALUE
            && value.getClass().getClassLoader() == null)
        || value instanceof Enum
        || value instanceof Class);
  }

  private void add(Object value, ValuePath place) {
    if (seen.add(value)) {
      nodes.add(new Node(value, place, contents(value)));
    }
  }

  private static Object contents(Object value) {
    ValueKind kind = ValueKind.of(value);
    if (kind == ValueKind.PRIMITIVES) {
      int length = Array.getLength(value);
      Object copy = Array.newInstance(value.getClass().componentType(), length);
      System.arraycopy(value, 0, copy, 0, length);
      return copy;
    } else if (kind == ValueKind.TEXT) {
      return value.toString();
    } else if (kind == ValueKind.VALUE && !ValueLayout.isOpen(value.getClass())) {
      return cloneOrText(value);
    } else if (kind == ValueKind.SEQUENCE || kind == ValueKind.BAG) {
      return ValueKind.parts(value).toArray();
    }
    // A transient field is the class's own to change, and what it captured is no part of it.
    return ValueKind.members(value).stream()
        .map(m -> m.incidental() ? null : m.read(value))
        .toArray();
  }

  /** The JDK's values that can change, such as a BitSet or a Date, can nearly all be cloned. */
  private static Object cloneOrText(Object value) {
    try {
      return value instanceof Cloneable
          ? value.getClass().getMethod("clone").invoke(value)
          : value.toString();
    } catch (ReflectiveOperationException e) {
      return value.toString();
    }
  }

  /**
   * Returns the first change since the value was recorded, or null. A private field that has gone
   * from null, 0, false or -1 to a value is taken for a lazily filled cache: that is no change, and
   * its new value is recorded.
   */
  public @Nullable Difference change() {
    for (int i = 0, known = nodes.size(); i < known; i++) {
      Difference change = change(nodes.get(i));
      if (change != null) {
        return change;
      }
    }
    return null;
  }

  /** How many fields {@link #change} has taken for caches. */
  public int cachesFilled() {
    return cachesFilled;
  }

  private @Nullable Difference change(Node node) {
    if (ValueKind.of(node.value) == ValueKind.PRIMITIVES) {
      if (Objects.deepEquals(node.held, node.value)) {
        return null;
      }
      int first = 0;
      while (Array.get(node.held, first).equals(Array.get(node.value, first))) {
        first++;
      }
      return new Difference(
          node.place.child(node.value, first, null).toString(),
          Array.get(node.held, first),
          Array.get(node.value, first));
    }
    Object now = contents(node.value);
    if (node.held instanceof Object[] before) {
      return change(node, before, (Object[]) now);
    }
    return now.equals(node.held)
        ? null
        : new Difference(node.place.toString(), node.held, node.value);
  }

  private @Nullable Difference change(
      Node node, @Nullable Object[] before, @Nullable Object[] now) {
    ValueKind kind = ValueKind.of(node.value);
    boolean named = kind == ValueKind.FIELDS || kind == ValueKind.VALUE || kind == ValueKind.OPAQUE;
    for (int i = 0; i < Math.max(before.length, now.length); i++) {
      Object was = i < before.length ? before[i] : Difference.NOTHING;
      Object is = i < now.length ? now[i] : Difference.NOTHING;
      if (isSame(was, is)) {
        continue;
      }
      // In a map it may be the order that changed, so the place is given by number.
      ValuePath place = node.place.child(node.value, i, null);
      if (!named || !ValueKind.members(node.value).get(i).isPrivate() || !isUnset(was)) {
        return new Difference(place.toString(), was, is);
      }
      before[i] = is;
      cachesFilled++;
      record(is, place);
    }
    return null;
  }

  /** Some containers make their parts anew each time that they are asked. */
  private static boolean isSame(@Nullable Object was, @Nullable Object is) {
    if (was == is
        || was == null
        || is == null
        || was == Difference.NOTHING
        || is == Difference.NOTHING) {
      return was == is;
    } else if (was instanceof Map.Entry<?, ?> a
        && is instanceof Map.Entry<?, ?> b
        && a.getKey() == b.getKey()
        && a.getValue() == b.getValue()) {
      return true;
    } else if (was instanceof Number || was instanceof Character) {
      return was.equals(is) || (ValueKind.of(was) != ValueKind.VALUE && DeepEquality.same(was, is));
    }
    try {
      return DeepEquality.same(was, is);
    } catch (DeepEquality.Incomparable e) {
      return false;
    }
  }

  private static boolean isUnset(@Nullable Object value) {
    return value == null
        || value.equals(false)
        || value.equals('\0')
        || (value instanceof Number n && (n.doubleValue() == 0 || n.doubleValue() == -1));
  }
}
