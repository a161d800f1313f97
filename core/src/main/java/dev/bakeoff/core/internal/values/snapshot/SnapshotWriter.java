package dev.bakeoff.core.internal.values.snapshot;

import dev.bakeoff.core.internal.values.Member;
import dev.bakeoff.core.internal.values.ValueKind;
import dev.bakeoff.core.internal.values.ValueLayout;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value as a flat list of nodes, so that long chains and cycles are safe. A node is the
 * number of its layout, a count, and that many parts. A part is the number of another node, or
 * {@link #LEAF} and a value of the JDK. The first node has the whole value as its only part.
 */
final class SnapshotWriter {
  static final int LEAF = -1;

  private static final ClassValue<Layout> LAYOUTS = ValueKind.perClass(SnapshotWriter::layoutOf);
  private static final ClassValue<Boolean> HIDES_STATE =
      ValueKind.perClass(ValueLayout::hidesState);

  private final List<Object> nodes = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> nodeNumbers = new IdentityHashMap<>();
  private final Map<Layout, Integer> layoutNumbers = new LinkedHashMap<>();
  private final Set<String> unreadable = new TreeSet<>();

  ValueSnapshot write(@Nullable Object value) {
    var bytes = new ByteArrayOutputStream();
    nodes.add(new @Nullable Object[] {value});
    try (var out = new ObjectOutputStream(bytes)) {
      for (int i = 0; i < nodes.size(); i++) {
        writeNode(nodes.get(i), out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new ValueSnapshot(
        bytes.toByteArray(),
        nodes.size(),
        List.copyOf(layoutNumbers.keySet()),
        List.copyOf(unreadable));
  }

  private void writeNode(Object value, ObjectOutputStream out) throws IOException {
    ValueKind kind = ValueKind.of(value);
    Layout layout;
    Collection<?> parts;
    // A lambda's class has another name in each JVM, so only what it captured counts.
    if ((kind == ValueKind.VALUE || kind == ValueKind.FIELDS) && !value.getClass().isHidden()) {
      layout = LAYOUTS.get(value.getClass());
      List<Object> members = ValueKind.memberValues(value);
      if (showsStateOnlyAsText(value.getClass())) {
        members.add(value.toString());
      }
      parts = members;
    } else {
      boolean sorted = value instanceof SortedSet || value instanceof SortedMap;
      layout = kind != ValueKind.BAG ? Layout.SEQUENCE : sorted ? Layout.SORTED : Layout.BAG;
      parts = ValueKind.parts(value);
    }

    out.writeInt(layoutNumbers.computeIfAbsent(layout, added -> layoutNumbers.size()));
    out.writeInt(parts.size());
    for (Object part : parts) {
      writePart(part, out);
    }
  }

  private void writePart(@Nullable Object part, ObjectOutputStream out) throws IOException {
    ValueKind kind = ValueKind.of(part);
    if (part instanceof Enum<?> constant) {
      writeLeaf(constant.name(), out);
    } else if (part == null || kind == ValueKind.PRIMITIVES || isSerializableJdkValue(part, kind)) {
      writeLeaf(part, out);
    } else if (kind == ValueKind.TEXT) {
      writeLeaf(part.toString(), out);
    } else if (kind == ValueKind.OPAQUE
        || (showsStateOnlyAsText(part.getClass()) && !ValuePrinter.hasToString(part))) {
      unreadable.add(part.getClass().isHidden() ? "a lambda" : part.getClass().getName());
      writeLeaf("(unreadable)", out);
    } else {
      Integer number = nodeNumbers.putIfAbsent(part, nodes.size());
      out.writeInt(number == null ? nodes.size() : number);
      if (number == null) {
        nodes.add(part);
      }
    }
  }

  private static void writeLeaf(@Nullable Object leaf, ObjectOutputStream out) throws IOException {
    out.writeInt(LEAF);
    out.writeObject(leaf);
  }

  /** It arrives as it is, and its own {@code equals} compares it. */
  private static boolean isSerializableJdkValue(Object value, ValueKind kind) {
    return kind == ValueKind.VALUE
        && value instanceof Serializable
        && value.getClass().getModule().isNamed()
        && !(value instanceof Class);
  }

  /** Such as a Path, or a subclass of BigDecimal. */
  private static boolean showsStateOnlyAsText(Class<?> type) {
    return ValueLayout.of(type).kind() == ValueKind.VALUE && HIDES_STATE.get(type);
  }

  private static Layout layoutOf(Class<?> type) {
    List<String> names = new ArrayList<>();
    for (Member member : ValueLayout.of(type).members()) {
      String name = member.name();
      while (names.contains(name)) {
        name = "super." + name;
      }
      names.add(name);
    }
    if (showsStateOnlyAsText(type)) {
      names.add("toString()");
    }
    return new Layout(type.getName(), List.copyOf(names));
  }
}
