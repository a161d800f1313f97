package dev.bakeoff.benchmarks.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.internal.values.DeepEquality;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings({
  "ArrayRecordComponent",
  "UnnecessaryStringBuilder"
}) // Arguments are of any kind.
class ValueSerializerTest {
  enum Colour {
    RED,
    GREEN {}
  }

  record Holder(int[] numbers, Object other) {}

  static final class Node {
    static final Node NIL = new Node(null);
    int value;
    transient int cache;
    Node next;

    Node(Node next) {
      this.next = next;
    }
  }

  static final class Page extends AbstractList<String> {
    int total = 7;

    @Override
    public String get(int index) {
      return "item";
    }

    @Override
    public int size() {
      return 1;
    }
  }

  static final class Tagged extends ArrayList<Node> {
    private static final long serialVersionUID = 1;
    String tag = "new";
  }

  static final class WideV {
    int kept = 1;
    int dropped = 2;
  }

  static final class SlimV {
    int kept;
  }

  private final ValueSerializer serializer =
      new ValueSerializer(getClass().getClassLoader(), type -> {});

  private <T> List<T> bothWays(T value) {
    @SuppressWarnings("unchecked")
    T read = (T) serializer.read(serializer.write(value, Recording.MAX_CALL_BYTES));
    return List.of(serializer.copy(value), read);
  }

  static Stream<Object> values() {
    var page = new Page();
    page.total = 99;
    var tagged = new Tagged();
    tagged.tag = "changed";
    tagged.add(new Node(null));
    var reversed = new TreeMap<String, int[]>(Comparator.reverseOrder());
    reversed.putAll(Map.of("a", new int[] {1}, "b", new int[] {2}));
    return Stream.of(
        new char[][] {{'a'}, {}},
        new Holder(new int[] {1, 2}, new Holder(null, Colour.GREEN)),
        new ArrayList<>(List.of(new HashSet<>(Set.of(1L)), new StringBuilder("\ud800"))),
        Collections.unmodifiableList(new ArrayList<>(List.of(new Node(null)))),
        new EnumMap<>(Map.of(Colour.RED, List.of(LocalDate.EPOCH))),
        new PriorityQueue<>(List.of(3, 1, 2)),
        new AtomicLong(5),
        BitSet.valueOf(new long[] {9}),
        ByteBuffer.allocateDirect(9).putInt(7).flip().asReadOnlyBuffer(),
        new StringWriter().append("so far"),
        page,
        tagged,
        reversed);
  }

  @ParameterizedTest
  @MethodSource("values")
  void aCopyHoldsTheSameInOtherObjects(Object value) {
    for (Holder made : bothWays(new Holder(null, value))) {
      assertThat(made.other()).isNotSameAs(value).hasSameClassAs(value);
      assertThat(DeepEquality.difference(value, made.other(), 0)).isNull();
    }
  }

  @Test
  void whatIsSharedStaysSharedEvenThroughAView() {
    var list = new ArrayList<String>();
    for (Object[] made : bothWays(new Object[] {list, Collections.unmodifiableList(list)})) {
      @SuppressWarnings("unchecked")
      var own = (List<String>) made[0];
      own.add("added");

      assertThat(made[1]).isEqualTo(List.of("added"));
      assertThat(list).isEmpty();
    }
  }

  @Test
  void aLongChainKeepsItsSentinelAndItsTransientFields() {
    Node head = Node.NIL;
    for (int i = 1; i <= 50_000; i++) {
      head = new Node(head);
      head.cache = i;
    }
    for (Node made : bothWays(head)) {
      assertThat(made).isNotSameAs(head);
      assertThat(
              Stream.iterate(made, node -> node != Node.NIL, node -> node.next)
                  .mapToInt(node -> node.cache)
                  .sum())
          .isEqualTo(1_250_025_000);
    }
  }

  @Test
  void aMapInAccessOrderStaysSo() {
    var recent = new LinkedHashMap<Integer, Integer>(4, 1, true);
    List.of(1, 2).forEach(key -> recent.put(key, key));
    for (Map<Integer, Integer> made : bothWays(recent)) {
      assertThat(made.get(1)).isEqualTo(1);
      assertThat(made.keySet()).containsExactly(2, 1);
    }
  }

  @Test
  void whatCannotBeTakenApartIsSharedByACopyAndRefusedByAFile() {
    Runnable lambda = () -> {};
    for (Object closed : List.of(lambda, Thread.currentThread())) {
      assertThat(serializer.copy(new Holder(null, closed)).other()).isSameAs(closed);
      assertThatThrownBy(() -> serializer.write(new Holder(null, closed), 1_000))
          .hasMessageMatching("holds a (lambda|java.lang.Thread)");
    }
  }

  @Test
  void whatACallUsesUpIsNotShared() {
    assertThatThrownBy(() -> serializer.copy(new Holder(null, InputStream.nullInputStream())))
        .hasMessageContaining("a call uses up its java.io.InputStream");
  }

  @Test
  void aDroppedFieldIsPassedOverAndAGainedOneIsNamed() {
    assertThat(((SlimV) serializer.read(renamed(new WideV(), "Wide", "Slim"))).kept).isEqualTo(1);
    assertThatThrownBy(() -> serializer.read(renamed(new SlimV(), "Slim", "Wide")))
        .hasMessageContaining("has no value for WideV.dropped");
  }

  /** As if another build had written it. */
  private byte[] renamed(Object value, String from, String to) {
    return new String(serializer.write(value, 1_000), StandardCharsets.ISO_8859_1)
        .replace(from, to)
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
