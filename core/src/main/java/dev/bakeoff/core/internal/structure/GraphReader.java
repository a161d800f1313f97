package dev.bakeoff.core.internal.structure;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.structure.Graph.Layout;
import dev.bakeoff.core.internal.structure.Graph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a value apart into a {@link Graph}. */
final class GraphReader {
  /**
   * A value, taken apart.
   *
   * @param classes those of the graph's objects, in the order in which they were met
   * @param selfDescribing whether any of them has its own equals, hashCode and toString
   */
  record Reading(Graph graph, Map<Layout, Class<?>> classes, boolean selfDescribing) {}

  private static final ClassValue<Layout> LAYOUTS = Shape.perClass(GraphReader::layoutOf);
  private static final ClassValue<Boolean> HIDES_STATE = Shape.perClass(Anatomy::hidesState);

  private final boolean trusting;
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Object> objects = new ArrayList<>();
  private final Map<Layout, Class<?>> classes = new LinkedHashMap<>();
  private boolean selfDescribing;

  private GraphReader(boolean trusting) {
    this.trusting = trusting;
  }

  static Reading byFields(@Nullable Object value) {
    return new GraphReader(false).read(value);
  }

  /** Takes an object that describes itself at its word, and does not look into it. */
  static Reading byDescription(@Nullable Object value) {
    return new GraphReader(true).read(value);
  }

  private Reading read(@Nullable Object value) {
    objects.add(new @Nullable Object[] {value});
    List<Node> nodes = new ArrayList<>();
    while (nodes.size() < objects.size()) {
      nodes.add(node(objects.get(nodes.size())));
    }
    return new Reading(new Graph(nodes), classes, selfDescribing);
  }

  private Node node(Object value) {
    Shape shape = Shape.of(value);
    // A lambda's class has another name in each JVM, so only what it captured counts.
    if ((shape == Shape.VALUE || shape == Shape.FIELDS) && !value.getClass().isHidden()) {
      Layout layout = LAYOUTS.get(value.getClass());
      classes.put(layout, value.getClass());
      return new Node(layout, parts(Shape.memberValues(value)));
    }
    return new Node(shape == Shape.BAG ? Layout.BAG : Layout.SEQUENCE, parts(Shape.parts(value)));
  }

  private long[] parts(Collection<?> values) {
    return values.stream().mapToLong(this::part).toArray();
  }

  private long part(@Nullable Object value) {
    Shape shape = Shape.of(value);
    if (value == null || shape == Shape.OPAQUE) {
      return Graph.leaf(0);
    }
    if (value instanceof Enum<?> constant) {
      return text(constant.name());
    }
    // A long has the hash code of its complement, so that 0 would pass for -1.
    if (shape == Shape.PRIMITIVES
        && !(value instanceof double[] || value instanceof float[] || value instanceof long[])) {
      return Graph.leaf(Arrays.deepHashCode(new Object[] {value}));
    }
    boolean prints = Printer.printsItself(value);
    if (shape == Shape.TEXT
        || (shape == Shape.VALUE && prints && HIDES_STATE.get(value.getClass()))) {
      return text(Equality.isZero(value) ? "0.0" : value.toString());
    }
    if (shape == Shape.VALUE && prints && Fingerprint.hasHashCode(value)) {
      selfDescribing = true;
      if (trusting) {
        return text(keepsItsHash(value) ? value.toString() : value + "#" + value.hashCode());
      }
    }
    if (numbers.putIfAbsent(value, objects.size()) == null) {
      objects.add(value);
    }
    return Graph.link(requireNonNull(numbers.get(value)));
  }

  /** The quote keeps the empty text apart from null. */
  private static long text(String text) {
    return Graph.leaf(("'" + text).hashCode());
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
    for (Member member : Anatomy.of(type).members()) {
      String name = member.name();
      while (names.contains(name)) {
        name = "super." + name;
      }
      names.add(name);
    }
    return new Layout(type.getName(), List.copyOf(names));
  }
}
