package dev.bakeoff.core.internal.values.snapshot;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.Member;
import dev.bakeoff.core.internal.values.ValueKind;
import dev.bakeoff.core.internal.values.ValueLayout;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Layout;
import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a value apart into a {@link ValueGraph}. */
final class ValueGraphReader {
  /**
   * A value, taken apart.
   *
   * @param classes those of the graph's objects, in the order in which they were met
   * @param selfDescribing whether any of them has its own equals, hashCode and toString
   */
  record Reading(ValueGraph graph, Map<Layout, Class<?>> classes, boolean selfDescribing) {}

  private static final ClassValue<Layout> LAYOUTS = ValueKind.perClass(ValueGraphReader::layoutOf);
  private static final ClassValue<Boolean> HIDES_STATE =
      ValueKind.perClass(ValueLayout::hidesState);

  private final boolean trusting;
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Object> objects = new ArrayList<>();
  private final Map<Layout, Class<?>> classes = new LinkedHashMap<>();
  private boolean selfDescribing;

  private ValueGraphReader(boolean trusting) {
    this.trusting = trusting;
  }

  static Reading byFields(@Nullable Object value) {
    return new ValueGraphReader(false).read(value);
  }

  /** Takes an object that describes itself at its word, and does not look into it. */
  static Reading byDescription(@Nullable Object value) {
    return new ValueGraphReader(true).read(value);
  }

  private Reading read(@Nullable Object value) {
    objects.add(new @Nullable Object[] {value});
    List<Node> nodes = new ArrayList<>();
    while (nodes.size() < objects.size()) {
      nodes.add(node(objects.get(nodes.size())));
    }
    return new Reading(new ValueGraph(nodes), classes, selfDescribing);
  }

  private Node node(Object value) {
    ValueKind shape = ValueKind.of(value);
    // A lambda's class has another name in each JVM, so only what it captured counts.
    if ((shape == ValueKind.VALUE || shape == ValueKind.FIELDS) && !value.getClass().isHidden()) {
      Layout layout = LAYOUTS.get(value.getClass());
      classes.put(layout, value.getClass());
      return new Node(layout, parts(ValueKind.memberValues(value)));
    }
    return new Node(
        shape == ValueKind.BAG ? Layout.BAG : Layout.SEQUENCE, parts(ValueKind.parts(value)));
  }

  private long[] parts(Collection<?> values) {
    return values.stream().mapToLong(this::part).toArray();
  }

  private long part(@Nullable Object value) {
    ValueKind shape = ValueKind.of(value);
    if (value == null || shape == ValueKind.OPAQUE) {
      return ValueGraph.leaf(0);
    }
    if (value instanceof Enum<?> constant) {
      return text(constant.name());
    }
    // A long has the hash code of its complement, so that 0 would pass for -1.
    if (shape == ValueKind.PRIMITIVES
        && !(value instanceof double[] || value instanceof float[] || value instanceof long[])) {
      return ValueGraph.leaf(Arrays.deepHashCode(new Object[] {value}));
    }
    boolean prints = ValuePrinter.printsItself(value);
    if (shape == ValueKind.TEXT
        || (shape == ValueKind.VALUE && prints && HIDES_STATE.get(value.getClass()))) {
      return text(DeepEquality.isZero(value) ? "0.0" : value.toString());
    }
    if (shape == ValueKind.VALUE && prints && ContentHash.hasHashCode(value)) {
      selfDescribing = true;
      if (trusting) {
        return text(keepsItsHash(value) ? value.toString() : value + "#" + value.hashCode());
      }
    }
    if (numbers.putIfAbsent(value, objects.size()) == null) {
      objects.add(value);
    }
    return ValueGraph.link(requireNonNull(numbers.get(value)));
  }

  /** The quote keeps the empty text apart from null. */
  private static long text(String text) {
    return ValueGraph.leaf(("'" + text).hashCode());
  }

  /**
   * A hash that draws on an enum differs between JVMs, and so then does the field that keeps it.
   */
  private static boolean keepsItsHash(Object value) {
    return LAYOUTS.get(value.getClass()).fields().stream()
        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("hash"));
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
    return new Layout(type.getName(), List.copyOf(names));
  }
}
