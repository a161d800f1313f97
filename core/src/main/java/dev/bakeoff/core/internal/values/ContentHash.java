package dev.bakeoff.core.internal.values;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A hash of all that a value holds. It narrows a search, and never shows two values equal. */
public final class ContentHash {

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
  private final Deque<Object> pending = new ArrayDeque<>();
  private long hash;
  private long parts;

  private ContentHash() {}

  /**
   * A hash, with the size of what was hashed.
   *
   * @param parts about how many objects, elements and characters it has
   */
  public record Digest(long hash, long parts) {}

  public static long of(@Nullable Object value) {
    return digest(value).hash;
  }

  public static Digest digest(@Nullable Object value) {
    var hasher = new ContentHash();
    hasher.visit(value);
    while (!hasher.pending.isEmpty()) {
      Object next = hasher.pending.pop();
      Collection<?> parts =
          ValueKind.of(next).hasParts() ? ValueKind.parts(next) : ValueKind.memberValues(next);
      hasher.add(parts.size());
      parts.forEach(hasher::visit);
    }
    return new Digest(hasher.hash, hasher.parts);
  }

  private void visit(@Nullable Object value) {
    ValueKind kind = ValueKind.of(value);
    if (value == null || kind == ValueKind.OPAQUE) {
      add(0);
    } else if (value instanceof Long number) {
      add(number); // Its hash code is that of its complement too.
    } else if (value instanceof long[] numbers) {
      add(numbers.length);
      Arrays.stream(numbers).forEach(this::add);
    } else if (value instanceof int[] numbers) {
      add(numbers.length);
      for (int number : numbers) {
        add(number);
      }
    } else if (kind == ValueKind.PRIMITIVES) {
      add(Arrays.deepHashCode(new Object[] {value}));
      parts += Array.getLength(value);
    } else if (kind == ValueKind.TEXT || value instanceof String || value instanceof Enum) {
      // Texts with equal hash codes are among those most worth telling apart.
      String text = value.toString();
      add(text.length());
      for (int i = 0; i < text.length(); i++) {
        add(text.charAt(i));
      }
    } else if (kind == ValueKind.VALUE && !ValueLayout.isOpen(value.getClass())) {
      add(value.hashCode());
    } else if (seen.add(value)) {
      add(1);
      pending.push(value);
    }
  }

  private void add(long part) {
    parts++;
    hash = Long.rotateLeft((hash + part + 1) * 0x9E3779B97F4A7C15L, 29);
  }
}
