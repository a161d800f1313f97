package dev.bakeoff.core.internal.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No field is left out of a comparison, and no hash code stands in for one. */
class FieldsTest {
  static class Statement implements Iterable<Integer> {
    final List<Integer> entries = List.of(1, 2);
    long balance;
    String hashtag = "";
    int[] weights = {};

    Statement(long balance, String hashtag, int... weights) {
      this.balance = balance;
      this.hashtag = hashtag;
      this.weights = weights;
    }

    @Override
    public Iterator<Integer> iterator() {
      return entries.iterator();
    }
  }

  static final class Subclass extends Statement {
    Subclass(long balance) {
      super(balance, "");
    }
  }

  /** A list that stores its own elements. */
  static class Page extends AbstractList<Integer> {
    final int[] slots;
    final int size;
    final int total;

    Page(int capacity, int total) {
      this.slots = Arrays.copyOf(new int[] {4, 5}, capacity);
      this.size = 2;
      this.total = total;
    }

    @Override
    public Integer get(int index) {
      return slots[index];
    }

    @Override
    public int size() {
      return size;
    }
  }

  static final class PageWithEquals extends Page {
    PageWithEquals(int total) {
      super(2, total);
    }

    @Override
    public boolean equals(Object other) {
      return super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }
  }

  static final class Bag {
    final transient int held;

    Bag(int held) {
      this.held = held;
    }
  }

  private static IntSupplier capturing(int n) {
    return new IntSupplier() {
      @Override
      public int getAsInt() {
        return n;
      }
    };
  }

  static Stream<IntFunction<Object>> mayBeBookkeeping() {
    return Stream.of(
        n -> new Statement(n, ""),
        n -> new Statement(0, "#" + n),
        n -> new Statement(0, "", n),
        n -> new Page(2, n),
        n -> new Bag(n),
        n -> Set.of(new Bag(0), new Bag(n)),
        FieldsTest::capturing);
  }

  @ParameterizedTest
  @MethodSource("mayBeBookkeeping")
  void aDifferenceThatMayBeBookkeepingIsReportedWithItsRemedy(IntFunction<Object> value) {
    assertThat(DeepEquality.difference(value.apply(1), value.apply(1), 0)).isNull();
    assertThat(DeepEquality.difference(value.apply(1), value.apply(2), 0).caveat())
        .contains(".equivalence");
  }

  @Test
  void aSubclassIsHeldToTheSameFields() {
    assertThat(DeepEquality.same(new Statement(1, ""), new Subclass(1))).isTrue();
    assertThat(DeepEquality.difference(new Statement(1, ""), new Subclass(2), 0).path())
        .isEqualTo(".balance");
  }

  @Test
  void spareCapacityAndWhatAnEqualsIgnoresDoNotCount() {
    assertThat(DeepEquality.same(new Page(2, 0), new Page(16, 0))).isTrue();
    assertThat(DeepEquality.same(new PageWithEquals(1), new PageWithEquals(2))).isTrue();
  }

  @Test
  void inputsThatShareAHashCodeAreDistinct() {
    var seen = new DistinctValues();
    assertThat(Stream.of(List.of("Aa"), List.of("BB"), List.of("Aa")).map(seen::add))
        .containsExactly(true, true, false);
    assertThat(Stream.of(new int[] {0, 31}, new int[] {1, 0}).map(seen::add)).containsOnly(true);
    assertThat(Stream.of(new java.util.Random(1), new java.util.Random(2)).map(seen::add))
        .containsOnly(true);
    assertThat(seen.count()).isEqualTo(6);
  }

  @Test
  void aChangeThatKeepsTheHashCodeIsSeen() {
    BitSet bits = BitSet.valueOf(new long[] {1});
    int hashCode = bits.hashCode();
    ValueChangeDetector before = ValueChangeDetector.of(bits);
    bits.clear(0);
    bits.set(32);

    assertThat(bits.hashCode()).isEqualTo(hashCode);
    assertThat(before.change().showFirst()).isEqualTo("{0}");
  }
}
