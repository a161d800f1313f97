package dev.bakeoff.core.internal.mutation;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the padding from a shrunk input. If a workload always makes inputs of one length, shrinking
 * leaves a long run of its simplest value at the end.
 */
public final class PaddingTrimmer {
  /** Any less is easy to read as it is. */
  private static final int MIN_LENGTH = 16;

  private PaddingTrimmer() {}

  /**
   * An array, a list or a text without the run of equal items at its end; nothing if it has no long
   * one.
   */
  public static Optional<Object> cutFrom(Object input) {
    if (input instanceof String text) {
      return kept(text.length(), text::charAt).map(length -> text.substring(0, length));
    } else if (input instanceof List<?> list) {
      List<?> items = new ArrayList<>(list);
      return kept(items.size(), items::get)
          .map(length -> new ArrayList<>(items.subList(0, length)));
    } else if (!input.getClass().isArray()) {
      return Optional.empty();
    }
    return kept(Array.getLength(input), i -> Array.get(input, i))
        .map(
            length -> {
              Object shorter = Array.newInstance(input.getClass().getComponentType(), length);
              System.arraycopy(input, 0, shorter, 0, length);
              return shorter;
            });
  }

  private static Optional<Integer> kept(int length, IntFunction<@Nullable Object> item) {
    int kept = length;
    while (kept > 1 && Objects.equals(item.apply(kept - 1), item.apply(length - 1))) {
      kept--;
    }
    return length - kept >= MIN_LENGTH ? Optional.of(kept) : Optional.empty();
  }
}
