package dev.bakeoff.core.internal.mutation;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input as a tree that can be edited and built into a new input. Strings, arrays, records and
 * the JDK's collections have children, and any other object is a leaf.
 */
public final class InputTree {
  /** What kind of parts it has. */
  public enum Kind {
    LEAF,
    /** Any number of them, in an order. */
    LIST,
    /** Any number of them, in no order of their own choosing. */
    BAG,
    /** A fixed number, each with its own meaning. */
    TUPLE
  }

  /** A character of a string. */
  public record CodePoint(int value) implements Comparable<CodePoint> {
    @Override
    public int compareTo(CodePoint other) {
      return Integer.compare(value, other.value);
    }
  }

  /** The input has too many parts for it to be worth taking apart. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private interface Maker {
    Object make(List<Object> parts) throws ReflectiveOperationException;
  }

  private static final int MAX_PARTS = 150_000;
  private static final int MAX_DEPTH = 12;

  public final Kind kind;

  /** Its place in the input, with no index, such as {@code .rows[][]}. */
  final String path;

  public final List<InputTree> parts;
  public @Nullable Object value;
  private final Maker maker;

  private InputTree(
      Kind kind, String path, @Nullable Object value, List<InputTree> parts, Maker maker) {
    this.kind = kind;
    this.path = path;
    this.value = value;
    this.parts = parts;
    this.maker = maker;
  }

  /**
   * Takes an input apart.
   *
   * @param tuples the paths of short arrays and lists that stand for a pair or the like
   */
  public static InputTree of(Object input, Set<String> tuples) {
    return new Reader(tuples).read(input, "", 0);
  }

  public static InputTree leaf(String path, @Nullable Object value) {
    return new InputTree(Kind.LEAF, path, value, List.of(), parts -> parts);
  }

  /** A list whose items are not taken apart. */
  static InputTree listOf(List<?> items) {
    List<InputTree> leaves = new ArrayList<>();
    items.forEach(item -> leaves.add(leaf("[]", item)));
    return new InputTree(Kind.LIST, "", null, leaves, parts -> parts);
  }

  /** Those of its parts, which are leaves. */
  List<Object> values() {
    List<Object> values = new ArrayList<>(parts.size());
    parts.forEach(part -> values.add(part.value));
    return values;
  }

  /** Of a text, as it stands now. */
  public String text() {
    return text(values());
  }

  public void setText(String text) {
    parts.clear();
    text.codePoints().forEach(c -> parts.add(leaf(path + "[]", new CodePoint(c))));
  }

  public boolean isText() {
    return value instanceof String;
  }

  public boolean isResizable() {
    return kind == Kind.LIST || kind == Kind.BAG;
  }

  /** A copy for another place, which for any but a leaf must be the same path. */
  InputTree copyAt(String other) {
    return kind == Kind.LEAF ? leaf(other, value) : copy();
  }

  public InputTree copy() {
    if (kind == Kind.LEAF) {
      return leaf(path, value);
    }
    List<InputTree> copies = new ArrayList<>();
    parts.forEach(part -> copies.add(part.copy()));
    return new InputTree(kind, path, value, copies, maker);
  }

  /** This and all within it, each before its parts. */
  List<InputTree> descendants() {
    List<InputTree> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).kind != Kind.LEAF) {
        all.addAll(all.get(i).parts);
      }
    }
    return all;
  }

  /** Returns nothing if a constructor refuses its parts. */
  public Optional<Object> build() {
    try {
      return Optional.ofNullable(make());
    } catch (ReflectiveOperationException | RuntimeException e) {
      return Optional.empty();
    }
  }

  private @Nullable Object make() throws ReflectiveOperationException {
    if (kind == Kind.LEAF) {
      return value;
    }
    List<Object> made = new ArrayList<>();
    for (InputTree part : parts) {
      made.add(part.make());
    }
    return maker.make(made);
  }

  /**
   * Compares leaves by their natural order, and other trees lexicographically. Null if they have no
   * order.
   */
  @SuppressWarnings("unchecked")
  public @Nullable Integer compare(InputTree other) {
    if (kind == Kind.LEAF) {
      return value instanceof Comparable
              && other.value != null
              && value.getClass() == other.value.getClass()
          ? Integer.valueOf(((Comparable<Object>) value).compareTo(other.value))
          : null;
    } else if (isText() && other.isText()) {
      return text().compareTo(other.text());
    }
    for (int i = 0; i < Math.min(parts.size(), other.parts.size()); i++) {
      Integer order = parts.get(i).compare(other.parts.get(i));
      if (order == null || order != 0) {
        return order;
      }
    }
    return parts.size() - other.parts.size();
  }

  /** Equal for trees that hold the same. */
  Object key() {
    return kind == Kind.LEAF
        ? Collections.singleton(value)
        : parts.stream().map(InputTree::key).toList();
  }

  private static String text(List<?> codePoints) {
    var text = new StringBuilder();
    codePoints.forEach(c -> text.appendCodePoint(((CodePoint) c).value));
    return text.toString();
  }

  private static final class Reader {
    /** Collections that a plain one could not stand in for. */
    private static final Pattern SPECIAL = Pattern.compile("Enum|Identity|Priority|concurrent");

    private final Set<String> tuples;
    private int count;

    Reader(Set<String> tuples) {
      this.tuples = tuples;
    }

    InputTree read(@Nullable Object value, String path, int depth) {
      if (++count > MAX_PARTS) {
        throw new TooLarge();
      } else if (value == null || value instanceof CodePoint || depth > MAX_DEPTH) {
        return leaf(path, value);
      }
      Class<?> type = value.getClass();
      boolean jdk =
          type.getName().startsWith("java.util.") && !SPECIAL.matcher(type.getName()).find();
      if (value instanceof String text) {
        return many(
            Kind.LIST,
            value,
            text.codePoints().mapToObj(CodePoint::new).toList(),
            path,
            depth,
            parts -> text(parts));
      } else if (type.isArray()) {
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Math.min(Array.getLength(value), MAX_PARTS); i++) {
          items.add(Array.get(value, i));
        }
        return many(Kind.LIST, value, items, path, depth, parts -> array(type, parts));
      } else if (jdk && value instanceof Map<?, ?> map) {
        return many(Kind.BAG, value, map.entrySet(), path, depth, parts -> map(map, parts));
      } else if (jdk && value instanceof Map.Entry<?, ?> entry) {
        return many(
            Kind.TUPLE,
            value,
            Arrays.asList(entry.getKey(), entry.getValue()),
            path,
            depth,
            parts -> new AbstractMap.SimpleEntry<>(parts.get(0), parts.get(1)));
      } else if (jdk && value instanceof Collection<?> items) {
        return many(
            value instanceof Set ? Kind.BAG : Kind.LIST,
            value,
            items,
            path,
            depth,
            parts -> collection(items, parts));
      }
      return type.isRecord() ? record(value, path, depth) : leaf(path, value);
    }

    private InputTree record(Object value, String path, int depth) {
      RecordComponent[] components = value.getClass().getRecordComponents();
      try {
        Constructor<?> make =
            value
                .getClass()
                .getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        make.setAccessible(true);
        List<Object> items = new ArrayList<>();
        for (RecordComponent component : components) {
          Field field = value.getClass().getDeclaredField(component.getName());
          field.setAccessible(true);
          items.add(field.get(value));
        }
        // Records of two classes may stand in one place, and their parts mean different things.
        String own = path + "(" + value.getClass().getSimpleName() + ")";
        return many(
            Kind.TUPLE, value, items, own, depth, parts -> make.newInstance(parts.toArray()));
      } catch (ReflectiveOperationException | java.lang.reflect.InaccessibleObjectException e) {
        return leaf(path, value);
      }
    }

    private InputTree many(
        Kind kind, Object value, Collection<?> items, String path, int depth, Maker maker) {
      boolean tuple = kind == Kind.TUPLE || tuples.contains(path);
      List<InputTree> parts = new ArrayList<>();
      String itemPath = path + "[]";
      for (Object item : items) {
        parts.add(read(item, tuple ? path + "." + parts.size() : itemPath, depth + 1));
      }
      return new InputTree(tuple ? Kind.TUPLE : kind, path, value, parts, maker);
    }

    private static Object array(Class<?> type, List<Object> parts) {
      Object array = Array.newInstance(type.componentType(), parts.size());
      for (int i = 0; i < parts.size(); i++) {
        Array.set(array, i, parts.get(i));
      }
      return array;
    }

    @SuppressWarnings({"unchecked", "JdkObsolete"})
    private static Object collection(Collection<?> like, List<Object> parts) {
      if (like instanceof SortedSet<?> sorted) {
        var set = new TreeSet<>((Comparator<Object>) sorted.comparator());
        set.addAll(parts);
        return set;
      } else if (like instanceof Set) {
        return like.getClass() == HashSet.class ? new HashSet<>(parts) : new LinkedHashSet<>(parts);
      } else if (like instanceof LinkedList) {
        return new LinkedList<>(parts);
      }
      return like instanceof ArrayDeque ? new ArrayDeque<>(parts) : new ArrayList<>(parts);
    }

    @SuppressWarnings("unchecked")
    private static Object map(Map<?, ?> like, List<Object> parts) {
      Map<Object, Object> map =
          like instanceof SortedMap<?, ?> sorted
              ? new TreeMap<>((Comparator<Object>) sorted.comparator())
              : like.getClass() == HashMap.class ? new HashMap<>() : new LinkedHashMap<>();
      for (Object part : parts) {
        map.put(((Map.Entry<?, ?>) part).getKey(), ((Map.Entry<?, ?>) part).getValue());
      }
      return map;
    }
  }
}
