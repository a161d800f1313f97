package dev.bakeoff.core.internal.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Laws of the comparison, over nested values of every kind. A value is made from two seeds, one for
 * what it holds and one for the classes that hold it, so that unlike objects are often equal.
 */
class EqualityLawsTest {
  record Pair(Object first, Object second) {}

  static final class Box {
    final transient Object held;

    Box(Object held) {
      this.held = held;
    }
  }

  private static Object value(int content, int form) {
    return value(new Random(content), new Random(form), 3);
  }

  private static Object value(Random content, Random form, int depth) {
    if (depth == 0 || content.nextInt(4) == 0) {
      return leaf(content, form);
    }
    List<Object> parts =
        new ArrayList<>(Stream.generate(() -> value(content, form, depth - 1)).limit(2).toList());
    return switch (content.nextInt(6)) {
      case 0 -> new Pair(parts.get(0), parts.get(1));
      case 1 -> new Box(Optional.of(parts.get(0)));
      case 2 -> Collections.singletonMap(parts.get(0), parts.get(1));
      default -> container(parts, form);
    };
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // It is the same text in another class.
  private static Object leaf(Random content, Random form) {
    int n = content.nextInt(3);
    return switch (content.nextInt(5)) {
      case 0 -> n;
      case 1 -> n == 0 ? Double.NaN : form.nextBoolean() ? 0.0 : -0.0;
      case 2 -> form.nextBoolean() ? "t" + n : new StringBuilder("t").append(n);
      case 3 -> new double[] {n, Double.NaN};
      default -> new long[] {n};
    };
  }

  private static Object container(List<Object> parts, Random form) {
    if (form.nextInt(3) == 0) {
      Collections.reverse(parts);
    }
    return switch (form.nextInt(5)) {
      case 0 -> parts.toArray();
      case 1 -> new ArrayDeque<>(parts);
      case 2 -> new HashSet<>(parts);
      case 3 -> new LinkedHashSet<>(parts);
      default -> parts;
    };
  }

  @Property(seed = "1", tries = 300)
  void aValueEqualsAnotherThatWasMadeTheSameWay(@ForAll int content, @ForAll int form) {
    assertThat(DeepEquality.same(value(content, form), value(content, form))).isTrue();
    assertThat(DeepEquality.difference(value(content, form), value(content, form), 1e-9)).isNull();
  }

  @Property(seed = "1", tries = 400, edgeCases = EdgeCasesMode.NONE)
  @StatisticsReport(onFailureOnly = true)
  void sameIsSymmetric(@ForAll int content, @ForAll int form, @ForAll int otherForm) {
    Object a = value(content, form);
    Object b = value(content, otherForm);
    boolean same = DeepEquality.same(a, b);

    assertThat(DeepEquality.same(b, a)).isEqualTo(same);
    Statistics.collect(same);
    Statistics.coverage(
        seen -> List.of(true, false).forEach(v -> seen.check(v).percentage(p -> p > 10)));
  }

  /** A set accepts a list in any order, and no list accepts a set in another. */
  @Property(seed = "1", tries = 300)
  void aDifferenceIsSymmetricWhereBothAreInTheSameClasses(
      @ForAll int content, @ForAll int form, @ForAll boolean changed) {
    Object a = new Pair(value(content, form), 1.0);
    Object b = new Pair(value(content, form), changed ? 1.1 : 1.0 + 1e-12);

    assertThat(DeepEquality.difference(a, b, 1e-9) != null).isEqualTo(changed);
    assertThat(DeepEquality.difference(b, a, 1e-9) != null).isEqualTo(changed);
  }
}
