package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import dev.bakeoff.core.internal.values.DeepEquality;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Collections of well-known libraries agree by their elements, however they came to hold them. */
class LibraryCollectionsTest {
  /** Holds 1 and the last element, after it has held so many others. */
  private interface Maker {
    Object make(int last, int others);
  }

  private static Maker filled(IntFunction<Collection<Integer>> withCapacity) {
    return (last, others) -> {
      Collection<Integer> items = withCapacity.apply(others);
      List<Integer> passing = IntStream.range(10, 10 + others).boxed().toList();
      items.addAll(passing);
      items.addAll(List.of(1, last));
      items.removeAll(passing);
      return items;
    };
  }

  static Stream<Maker> collections() {
    return Stream.of(
        filled(ArrayDeque::new),
        filled(HashSet::new),
        filled(IntArrayList::new),
        filled(IntOpenHashSet::new),
        filled(capacity -> new IntAVLTreeSet()),
        filled(FastList::new),
        filled(UnifiedSet::new),
        filled(HashMultiset::create),
        (last, others) -> {
          var map = new Int2IntOpenHashMap(others);
          map.put(1, last);
          return map;
        },
        (last, others) -> new IntHashSet(others).with(1).with(last),
        (last, others) -> ImmutableSet.builderWithExpectedSize(others).add(1, last).build(),
        (last, others) -> ImmutableList.of(others, 1, last).subList(1, 3),
        (last, others) -> {
          var map = LinkedHashMultimap.<Integer, Integer>create(others, 2);
          map.put(1, last);
          return map;
        });
  }

  @ParameterizedTest
  @MethodSource("collections")
  void onlyTheElementsCount(Maker maker) {
    assertThat(DeepEquality.same(maker.make(2, 0), maker.make(2, 100))).isTrue();
    assertThat(DeepEquality.same(maker.make(2, 0), maker.make(3, 0))).isFalse();
  }
}
