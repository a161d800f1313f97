package dev.bakeoff.core.internal.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ValuesTest {
  @SuppressWarnings("ArrayRecordComponent")
  record Holder(int[] values, String name) {}

  static final class Node {
    int value;
    Node next;
    final Set<Node> links = new HashSet<>();
  }

  @SuppressWarnings("serial")
  static final class Page extends ArrayList<Integer> {
    final int total;

    Page(int total) {
      this.total = total;
    }
  }

  enum Coin {
    HEADS,
    TAILS;

    final double chance = 0.5;
  }

  /** Yields its children, and not its value. */
  static final class Tree implements Iterable<Tree> {
    final int value;
    final List<Tree> children;

    Tree(int value, List<Tree> children) {
      this.value = value;
      this.children = children;
    }

    @Override
    public Iterator<Tree> iterator() {
      return children.iterator();
    }
  }

  /** With the equals that a tool would write, which recurses. */
  static final class Link {
    int value;
    Link next;

    @Override
    public boolean equals(Object other) {
      return other instanceof Link link && value == link.value && Objects.equals(next, link.next);
    }

    @Override
    public int hashCode() {
      return Objects.hash(value, next);
    }
  }

  /** Equal by its id alone. */
  static final class Order {
    final int[] prices = {3, 1};
    final long id = 7;

    @SuppressWarnings("UnusedVariable") // Only the imprint reads it.
    private int total = -1;

    int reads;

    @Override
    public boolean equals(Object other) {
      return other instanceof Order order && id == order.id;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(id);
    }
  }

  private static Link links(int length, int last) {
    var head = new Link();
    head.value = last;
    for (int i = 1; i < length; i++) {
      var link = new Link();
      link.next = head;
      head = link;
    }
    return head;
  }

  private static Node graph(int size, int last) {
    var random = new Random(1);
    List<Node> nodes = Stream.generate(Node::new).limit(size).toList();
    for (int i = 0; i < size; i++) {
      nodes.get(i).value = i;
      nodes
          .get(i)
          .links
          .addAll(List.of(nodes.get((i + 1) % size), nodes.get(random.nextInt(size))));
    }
    nodes.get(size - 1).value = -last;
    return nodes.get(0);
  }

  private static String difference(Object expected, Object actual, double tolerance) {
    Difference d = DeepEquality.difference(expected, actual, tolerance);
    return d == null ? null : d.path() + ": " + d.showFirst() + ", " + d.showSecond();
  }

  private static Node chain(int length, int last) {
    var head = new Node();
    head.value = last;
    for (int i = 1; i < length; i++) {
      var node = new Node();
      node.next = head;
      head = node;
    }
    return head;
  }

  private static Node triangle(int mark) {
    List<Node> nodes = List.of(new Node(), new Node(), new Node());
    nodes.forEach(node -> node.links.addAll(nodes));
    nodes.get(2).value = mark;
    return nodes.get(0);
  }

  static Stream<IntFunction<Object>> values() {
    return Stream.of(
        n -> new int[][] {{1}, {n}},
        n -> new Holder(new int[] {n}, "x"),
        n -> List.of(new long[] {n}),
        n -> Set.of(new int[] {0}, new int[] {n}),
        n -> Map.of("k", new int[] {n}),
        n -> Optional.of(new int[] {n}),
        n -> new StringBuilder(List.of(n).toString()).reverse(),
        n -> new AtomicInteger(n),
        n -> new ArrayDeque<>(List.of(0, n)),
        n -> BitSet.valueOf(new long[] {n}),
        n -> new double[] {Double.NaN, n},
        n -> chain(30_000, n),
        n -> triangle(n),
        n -> new Page(n),
        n -> new Tree(7, List.of(new Tree(n, List.of()))),
        n -> new IllegalStateException("at " + n),
        n -> DoubleStream.of(1e-12 * n).summaryStatistics(),
        n -> ByteBuffer.allocate(4).putInt(n),
        n -> ByteBuffer.allocateDirect(4).putInt(n).flip(),
        n -> links(30_000, n),
        n -> graph(3_000, n));
  }

  @ParameterizedTest
  @MethodSource("values")
  void comparesByContent(IntFunction<Object> value) {
    assertThat(DeepEquality.same(value.apply(1), value.apply(1))).isTrue();
    assertThat(DeepEquality.same(value.apply(1), value.apply(2))).isFalse();
    assertThat(ValueChangeDetector.of(value.apply(1)).change()).isNull();
    assertThat(ContentHash.of(value.apply(1))).isNotEqualTo(ContentHash.of(value.apply(2)));
    assertThat(ValuePrinter.show(value.apply(1))).doesNotContain("@").hasSizeLessThan(410);
  }

  @Test
  void orderMattersOnlyWhereTheTypeSaysSo() {
    assertThat(DeepEquality.same(List.of(1, 2), List.of(2, 1))).isFalse();
    assertThat(DeepEquality.same(new TreeSet<>(List.of(1, 2)), new LinkedHashSet<>(List.of(2, 1))))
        .isTrue();
    assertThat(
            DeepEquality.same(
                new PriorityQueue<>(List.of(1, 2, 3)), new PriorityQueue<>(List.of(1, 3, 2))))
        .isTrue();
    assertThat(DeepEquality.same(Map.of(1, 2), Map.of(2, 1))).isFalse();
    assertThat(DeepEquality.same(new double[] {0.0}, new double[] {-0.0})).isTrue();
    assertThat(DeepEquality.same(null, List.of())).isFalse();
  }

  @Test
  void theExpectedValueSaysWhetherOrderCounts() {
    Set<Integer> reversed = new LinkedHashSet<>(List.of(2, 1));
    assertThat(DeepEquality.difference(List.of(1, 2), reversed, 0)).isNotNull();
    assertThat(DeepEquality.difference(reversed, List.of(1, 2), 0)).isNull();
    assertThat(DeepEquality.same(reversed, List.of(1, 2))).isFalse();
    assertThat(
            DeepEquality.same(
                new TreeSet<>(Set.of(1, 2)), new TreeSet<>(Set.of(1, 2)).descendingSet()))
        .isFalse();
  }

  @Test
  void theClassThatHoldsItDoesNotCount() {
    assertThat(DeepEquality.same("n=0", new StringBuilder("0=n").reverse())).isTrue();
    assertThat(DeepEquality.same(ByteBuffer.allocate(2), ByteBuffer.allocateDirect(2))).isTrue();
    assertThat(DeepEquality.same(new Page(3), List.of())).isTrue();
  }

  @Test
  void aDifferenceIsShownWhereItIs() {
    assertThat(
            difference(
                Map.of("k", new Holder(new int[] {1, 2}, "x")),
                Map.of("k", new Holder(new int[] {1, 3}, "x")),
                0))
        .isEqualTo("[\"k\"].values[1]: 2, 3");
    assertThat(difference(List.of(1), List.of(1, 2), 0)).isEqualTo("[1]: nothing, 2");
    assertThat(difference(Set.of(1, 2), Set.of(1), 0)).isEqualTo(": 2, nothing");
    assertThat(difference(chain(1_000, 1), chain(1_000, 2), 0))
        .isEqualTo(".next (999 times).value: 1, 2");
    assertThat(difference(1, 1L, 0)).contains("Integer", "Long");
  }

  @Test
  void aToleranceReachesEveryFloatingPointValue() {
    DoubleFunction<Object> answer =
        x -> Map.of("k", List.of(Set.of(x, 5.0), new float[] {(float) x}, OptionalDouble.of(x)));
    assertThat(difference(answer.apply(1), answer.apply(1.0001), 1e-3)).isNull();
    assertThat(difference(answer.apply(1), answer.apply(1.0001), 1e-5)).isNotNull();
    assertThat(difference(Coin.HEADS, Coin.TAILS, 0.5)).isNotNull();
    assertThat(difference(Double.MAX_VALUE, Double.POSITIVE_INFINITY, 0.5)).isNotNull();
  }

  @Test
  void aChangeIsSeenWhateverTheHashSays() {
    var order = new Order();
    ValueChangeDetector imprint = ValueChangeDetector.of(List.of(order));
    assertThat(imprint.change()).isNull();
    Arrays.sort(order.prices);
    assertThat(imprint.change()).isEqualTo(new Difference("[0].prices[0]", 3, 1));
  }

  @Test
  void onlyAPrivateFieldThatIsSetOnceIsACache() {
    var order = new Order();
    ValueChangeDetector imprint = ValueChangeDetector.of(order);
    order.total = 4;
    assertThat(imprint.change()).isNull();
    order.total++;
    assertThat(imprint.change()).isEqualTo(new Difference(".total", 4, 5));
    imprint = ValueChangeDetector.of(order);
    order.reads++;
    assertThat(imprint.change()).isEqualTo(new Difference(".reads", 0, 1));
  }

  @Test
  void whatCannotBeSeenIsNotCalledUnequal() {
    assertThatThrownBy(() -> DeepEquality.same(new Random(1), new Random(1)))
        .isInstanceOf(DeepEquality.Incomparable.class);
  }

  @Test
  void printsArraysAndCutsLongOnes() {
    assertThat(ValuePrinter.show(new Holder(new int[] {0, 0}, "a\nb")))
        .isEqualTo("Holder[values=[0, 0], name=\"a\\nb\"]");
    assertThat(ValuePrinter.show("b" + "a".repeat(999) + "\n"))
        .isEqualTo("\"b\" + \"a\".repeat(999) + \"\\n\"");
    assertThat(ValuePrinter.show(new int[5_000])).endsWith("0, ... 5,000 in all]");
  }
}
