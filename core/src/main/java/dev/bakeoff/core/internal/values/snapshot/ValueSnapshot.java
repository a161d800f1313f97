package dev.bakeoff.core.internal.values.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.Difference;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a value holds, without its classes, so that it can be compared with a value of another
 * build whose classes have other fields.
 *
 * @param bytes the nodes, as {@link SnapshotWriter} describes them
 * @param unreadable the classes of parts that show nothing of themselves
 */
@SuppressWarnings("ArrayRecordComponent") // Snapshots are compared by compareWith.
public record ValueSnapshot(byte[] bytes, int nodes, List<Layout> layouts, List<String> unreadable)
    implements Serializable {

  /** Whether two values are the same. */
  public enum Match {
    SAME,
    /** Their fields differ, but this build's code, such as its {@code equals}, calls them equal. */
    SAME_TO_THIS_BUILD,
    /** One has 0.0 where the other has -0.0. */
    SAME_BUT_FOR_ZEROS,
    DIFFERENT,
    UNKNOWN
  }

  /**
   * How two values compare in the fields that both builds have.
   *
   * @param detail can be added to a sentence that says that they differ; may be empty
   * @param unshared the fields that only one build has, each as {@code Result.cache}
   */
  public record Comparison(Match match, String detail, List<String> unshared)
      implements Serializable {}

  public static ValueSnapshot of(@Nullable Object value) {
    return new SnapshotWriter().write(value);
  }

  /** Snapshots that feed a digest the same bytes hold the same value. Others may too. */
  public void addTo(MessageDigest digest) {
    digest.update(bytes);
    layouts.forEach(layout -> digest.update((layout.name() + layout.fields()).getBytes(UTF_8)));
  }

  /**
   * Compares this, the expected value, with one of the build that this JVM runs.
   *
   * @param loader finds that build's classes
   */
  public Comparison compareWith(ValueSnapshot actual, double tolerance, ClassLoader loader) {
    List<ClassMatch> matches = ClassMatch.find(layouts, actual.layouts, loader);
    // A class that is met only inside a field that is left out does not matter.
    Set<ClassMatch> met = new LinkedHashSet<>();
    try {
      Difference difference =
          DeepEquality.difference(
              asCollections(index(matches, ClassMatch::old), met),
              actual.asCollections(index(matches, ClassMatch::now), met),
              tolerance);
      List<String> unshared = met.stream().flatMap(match -> match.unshared().stream()).toList();
      if (difference != null) {
        String path = difference.path();
        return new Comparison(Match.DIFFERENT, path.isEmpty() ? "" : " at " + path, unshared);
      }
      boolean blind = met.stream().anyMatch(ClassMatch::sharesNothing);
      return new Comparison(blind ? Match.UNKNOWN : Match.SAME, "", unshared);
    } catch (IOException | ClassNotFoundException | DeepEquality.Incomparable e) {
      return new Comparison(Match.UNKNOWN, "", List.of());
    }
  }

  private static Map<Layout, ClassMatch> index(
      List<ClassMatch> matches, Function<ClassMatch, Layout> side) {
    return matches.stream().collect(Collectors.toMap(side, Function.identity()));
  }

  private record Link(int node) {}

  private record Node(Layout layout, List<@Nullable Object> parts) {}

  private List<Node> read() throws IOException, ClassNotFoundException {
    List<Node> all = new ArrayList<>();
    try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      while (all.size() < nodes) {
        var node = new Node(layouts.get(in.readInt()), new ArrayList<>());
        for (int left = in.readInt(); left > 0; left--) {
          int number = in.readInt();
          node.parts.add(number == SnapshotWriter.LEAF ? in.readObject() : new Link(number));
        }
        all.add(node);
      }
    }
    return all;
  }

  /**
   * The value made of the JDK's collections, which {@link DeepEquality} can compare. Each object
   * becomes a map of its class's name and of the fields that both builds have.
   */
  private @Nullable Object asCollections(Map<Layout, ClassMatch> matches, Set<ClassMatch> met)
      throws IOException, ClassNotFoundException {
    List<Node> all = read();
    Map<Link, Object> made = new HashMap<>();
    Deque<Runnable> unfilled = new ArrayDeque<>();
    class Maker {
      @Nullable Object part(@Nullable Object part) {
        return part instanceof Link link
            ? made.computeIfAbsent(link, first -> node(all.get(link.node)))
            : widened(part);
      }

      Object node(Node node) {
        if (node.layout.isContainer()) {
          // Sorted items are in their order already, so each is added after the rest.
          Collection<@Nullable Object> items =
              node.layout.equals(Layout.SORTED)
                  ? new TreeSet<>((unusedA, unusedB) -> 1)
                  : new ArrayList<>();
          unfilled.add(() -> node.parts.forEach(part -> items.add(part(part))));
          return node.layout.equals(Layout.BAG) ? Collections.unmodifiableCollection(items) : items;
        }
        ClassMatch match = matches.get(node.layout);
        if (match != null) {
          met.add(match);
        }
        Layout kept = match == null ? node.layout : match.shared();
        Map<String, @Nullable Object> fields = new TreeMap<>(Map.of("class", kept.name()));
        for (String name : kept.fields()) {
          Object value = node.parts.get(node.layout.fields().indexOf(name));
          unfilled.add(() -> fields.put(name, part(value)));
        }
        return fields;
      }
    }
    Object value = new Maker().part(all.get(0).parts.get(0));
    while (!unfilled.isEmpty()) {
      unfilled.remove().run();
    }
    return value;
  }

  /** A field that became a long holds the same value as when it was an int. */
  private static @Nullable Object widened(@Nullable Object leaf) {
    return leaf instanceof Integer || leaf instanceof Short || leaf instanceof Byte
        ? Long.valueOf(((Number) leaf).longValue())
        : leaf;
  }
}
