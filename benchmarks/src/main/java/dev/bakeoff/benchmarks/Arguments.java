package dev.bakeoff.benchmarks;

import dev.bakeoff.benchmarks.internal.calls.NodeClass;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.values.ValueKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The helpers that are in scope in {@code --args}, for a workload to inherit. Every range includes
 * both its ends.
 */
public class Arguments {
  private static final String LETTERS_AND_SPACES = "abcdefghijklmnopqrstuvwxyz     ";

  /** The source of all chance. */
  protected final Random random;

  /** Draws from the source that the workload was given. */
  public Arguments(Random random) {
    this.random = random;
  }

  /** A whole number. */
  protected final int number(int from, int to) {
    long count = (long) to - from + 1;
    return count == (int) count
        ? from + random.nextInt((int) count)
        : (int) random.nextLong(from, to + 1L);
  }

  /** A whole number. */
  protected final long number(long from, long to) {
    return random.nextLong(from, Math.max(to, to + 1));
  }

  /** A number with a fraction. */
  protected final double real(double from, double to) {
    return from + (to - from) * random.nextDouble();
  }

  /** One of these. */
  @SafeVarargs
  protected final <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** So many whole numbers. */
  protected final int[] ints(int count, int from, int to) {
    return with(new int[count], all -> Arrays.setAll(all, i -> number(from, to)));
  }

  /** So many whole numbers. */
  protected final long[] longs(int count, long from, long to) {
    return with(new long[count], all -> Arrays.setAll(all, i -> number(from, to)));
  }

  /** So many numbers with a fraction. */
  protected final double[] doubles(int count, double from, double to) {
    return with(new double[count], all -> Arrays.setAll(all, i -> real(from, to)));
  }

  /** So many bytes of any value. */
  protected final byte[] bytes(int count) {
    return with(new byte[count], random::nextBytes);
  }

  /** So many whole numbers that all differ, in no order. */
  protected final int[] distinct(int count, int from, int to) {
    if (count > (long) to - from + 1) {
      throw new IllegalArgumentException(
          "there are no %d distinct numbers from %d to %d".formatted(count, from, to));
    }
    // A Fisher-Yates shuffle of the range, which keeps only the places that it has swapped.
    Map<Integer, Integer> moved = new HashMap<>();
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      int place = number(from + i, to);
      numbers[i] = moved.getOrDefault(place, place);
      moved.put(place, moved.getOrDefault(from + i, from + i));
    }
    return numbers;
  }

  /** The same numbers, ascending. */
  protected final int[] sorted(int[] numbers) {
    return with(numbers.clone(), Arrays::sort);
  }

  /** So many small letters and spaces. */
  protected final String text(int length) {
    return text(length, LETTERS_AND_SPACES);
  }

  /** So many of these characters. */
  protected final String text(int length, String alphabet) {
    int[] characters = alphabet.codePoints().toArray();
    var text = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      text.appendCodePoint(characters[random.nextInt(characters.length)]);
    }
    return text.toString();
  }

  /** So many items, each made from its index. */
  @SuppressWarnings("NonApiType") // It must suit a parameter of that class too.
  protected final <T> ArrayList<T> list(int count, IntFunction<T> item) {
    var items = new ArrayList<T>(count);
    for (int i = 0; i < count; i++) {
      items.add(item.apply(i));
    }
    return items;
  }

  /** Fills an array, such as {@code new int[n][]}, with items that are made from their index. */
  protected final <T> T[] array(T[] empty, IntFunction<T> item) {
    return with(empty, all -> Arrays.setAll(all, item));
  }

  /** So many entries, or fewer where a key comes again. */
  @SuppressWarnings("NonApiType")
  protected final <K, V> HashMap<K, V> map(int count, IntFunction<K> key, IntFunction<V> value) {
    var entries = new HashMap<K, V>();
    for (int i = 0; i < count; i++) {
      entries.put(key.apply(i), value.apply(i));
    }
    return entries;
  }

  /**
   * A linked list of the items of an array or a list; null if there are none.
   *
   * @param node a class that has one value and a field {@code next}
   */
  protected final <T> @Nullable T linked(Class<T> node, Object items) {
    return node.cast(nodeClass(node, false).chain(List.copyOf(ValueKind.parts(items))));
  }

  /**
   * A binary tree of random shape that has the items of an array or a list from left to right. Of
   * sorted items it is a search tree.
   *
   * @param node a class that has one value and the fields {@code left} and {@code right}
   */
  protected final <T> @Nullable T tree(Class<T> node, Object items) {
    return node.cast(nodeClass(node, true).inOrder(List.copyOf(ValueKind.parts(items)), random));
  }

  /** This value, after it has been set up. */
  protected final <T> T with(T value, Consumer<T> setUp) {
    setUp.accept(value);
    return value;
  }

  private static NodeClass nodeClass(Class<?> type, boolean tree) {
    return NodeClass.of(type)
        .filter(node -> node.isTree() == tree)
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s must have one value and %s"
                        .formatted(type.getSimpleName(), tree ? "left and right" : "next")));
  }
}
