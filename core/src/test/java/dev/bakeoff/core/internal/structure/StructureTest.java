package dev.bakeoff.core.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StructureTest {
  @SuppressWarnings("ArrayRecordComponent")
  record Holder(int[] values, String name) {}

  static final class Node {
    int value;
    Node next;
    final Set<Node> links = new HashSet<>();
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
        n -> chain(100_000, n),
        n -> triangle(n));
  }

  @ParameterizedTest
  @MethodSource("values")
  void comparesByContent(IntFunction<Object> value) {
    assertThat(Equality.same(value.apply(1), value.apply(1))).isTrue();
    assertThat(Equality.same(value.apply(1), value.apply(2))).isFalse();
    assertThat(Fingerprint.of(value.apply(1))).isNotEqualTo(Fingerprint.of(value.apply(2)));
    assertThat(Printer.show(value.apply(1))).doesNotContain("@").hasSizeLessThan(410);
  }

  @Test
  void orderMattersOnlyWhereTheTypeSaysSo() {
    assertThat(Equality.same(List.of(1, 2), List.of(2, 1))).isFalse();
    assertThat(Equality.same(new TreeSet<>(List.of(1, 2)), new LinkedHashSet<>(List.of(2, 1))))
        .isTrue();
    assertThat(
            Equality.same(
                new PriorityQueue<>(List.of(1, 2, 3)), new PriorityQueue<>(List.of(1, 3, 2))))
        .isTrue();
    assertThat(Equality.same(Map.of(1, 2), Map.of(2, 1))).isFalse();
    assertThat(Equality.same(new double[] {0.0}, new double[] {-0.0})).isTrue();
    assertThat(Equality.same(null, List.of())).isFalse();
  }

  @Test
  void whatCannotBeSeenIsNotCalledUnequal() {
    assertThatThrownBy(() -> Equality.same(new Random(1), new Random(1)))
        .isInstanceOf(Equality.Incomparable.class);
  }

  @Test
  void printsArraysAndCutsLongOnes() {
    assertThat(Printer.show(new Holder(new int[] {0, 0}, "a\nb")))
        .isEqualTo("Holder[values=[0, 0], name=\"a\\nb\"]");
    assertThat(Printer.show(new int[5_000])).endsWith("0, ... 5,000 in all]");
  }
}
