package dev.bakeoff.core.internal.values.snapshot;

import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Layout;
import dev.bakeoff.core.internal.values.snapshot.ValueGraphReader.Reading;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value as one build made it, to be compared in another, whose classes may have other fields. */
public final class ValueSnapshot implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int BYTES_FOR_A_NODE = 24;

  /** How two values compare in the fields that both builds have. */
  public enum Match {
    SAME,
    DIFFERENT,
    UNKNOWN
  }

  private final View fields;

  /** Objects that describe themselves may be equal though a cache or a spare buffer differs. */
  private final @Nullable View description;

  private ValueSnapshot(View fields, @Nullable View description) {
    this.fields = fields;
    this.description = description;
  }

  public static ValueSnapshot of(@Nullable Object value) {
    Reading reading = ValueGraphReader.byFields(value);
    return new ValueSnapshot(
        View.of(reading),
        reading.selfDescribing() ? View.of(ValueGraphReader.byDescription(value)) : null);
  }

  /** About how much {@link #digestOnly} saves. */
  public long bytes() {
    return fields.bytes() + (description == null ? 0 : description.bytes());
  }

  /** A small snapshot that does as well, except against a build that has lost a field. */
  public ValueSnapshot digestOnly() {
    return new ValueSnapshot(
        fields.digestOnly(), description == null ? null : description.digestOnly());
  }

  /** Compares with this build's value, and names the fields that had to be left out. */
  public Match match(@Nullable Object value, Consumer<String> uncompared) {
    Match match = fields.match(ValueGraphReader.byFields(value), uncompared);
    return match == Match.DIFFERENT && description != null
        ? description.match(ValueGraphReader.byDescription(value), uncompared)
        : match;
  }

  /** The graph is kept only in order to take the digest again without some field. */
  private record View(long digest, List<Layout> layouts, @Nullable ValueGraph graph)
      implements Serializable {
    static View of(Reading reading) {
      List<Layout> layouts = List.copyOf(reading.classes().keySet());
      return new View(
          GraphDigest.of(reading.graph()), layouts, layouts.isEmpty() ? null : reading.graph());
    }

    long bytes() {
      return graph == null
          ? 0
          : graph.nodes().stream().mapToLong(n -> BYTES_FOR_A_NODE + 8L * n.parts().length).sum();
    }

    View digestOnly() {
      return new View(digest, layouts, null);
    }

    Match match(Reading reading, Consumer<String> uncompared) {
      List<ClassMatch> pairs = ClassMatch.find(layouts, reading.classes());
      ValueGraph now = reading.graph().narrowed(shared(pairs, ClassMatch::now));
      // A class that is met only inside a field that is left out does not matter.
      Set<String> met =
          Arrays.stream(now.bottomUp())
              .mapToObj(node -> now.nodes().get(node).layout().name())
              .collect(Collectors.toSet());
      List<ClassMatch> used = pairs.stream().filter(p -> met.contains(p.old().name())).toList();
      used.forEach(pair -> pair.unshared().forEach(uncompared));
      long old = digest;
      if (used.stream().anyMatch(ClassMatch::lostAField)) {
        if (graph == null) {
          return Match.UNKNOWN;
        }
        old = GraphDigest.of(graph.narrowed(shared(pairs, ClassMatch::old)));
      }
      if (old != GraphDigest.of(now)) {
        return Match.DIFFERENT;
      }
      return used.stream().anyMatch(ClassMatch::shareNothing) ? Match.UNKNOWN : Match.SAME;
    }

    private static Map<Layout, Layout> shared(
        List<ClassMatch> pairs, Function<ClassMatch, Layout> side) {
      return pairs.stream().collect(Collectors.toMap(side, ClassMatch::shared));
    }
  }
}
