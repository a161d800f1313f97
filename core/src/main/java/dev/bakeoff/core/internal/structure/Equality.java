package dev.bakeoff.core.internal.structure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares values by what they hold, so that correct code is not rejected for lack of an {@code
 * equals}. It keeps its own stack and remembers pairs, so long chains and cycles are safe.
 */
public final class Equality {
  /** Neither equal nor unequal can be shown. */
  public static final class Incomparable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Incomparable(Class<?> type) {
      super(type.getName() + " has no equals, and its fields cannot be read");
    }
  }

  private record Pair(Object a, Object b) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Pair pair && a == pair.a && b == pair.b;
    }

    @Override
    public int hashCode() {
      return 31 * System.identityHashCode(a) + System.identityHashCode(b);
    }
  }

  private final @Nullable Equality outer;
  private final Set<Pair> assumed = new HashSet<>();
  private final Deque<Pair> pending = new ArrayDeque<>();

  private Equality(@Nullable Equality outer) {
    this.outer = outer;
  }

  public static boolean same(@Nullable Object a, @Nullable Object b) {
    return new Equality(null).compare(a, b);
  }

  /** The first index at which two arrays or lists differ, or -1 if they are something else. */
  public static int firstDifference(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null || !isIndexed(a) || !isIndexed(b)) {
      return -1;
    }
    Iterator<?> left = Shape.parts(a).iterator();
    Iterator<?> right = Shape.parts(b).iterator();
    int index = 0;
    while (left.hasNext() && right.hasNext() && same(left.next(), right.next())) {
      index++;
    }
    return index;
  }

  private static boolean isIndexed(Object value) {
    return value instanceof List || value.getClass().isArray();
  }

  private boolean compare(@Nullable Object a, @Nullable Object b) {
    boolean same = visit(a, b);
    while (same && !pending.isEmpty()) {
      Pair pair = pending.pop();
      Collection<?> left = Shape.parts(pair.a());
      Collection<?> right = Shape.parts(pair.b());
      boolean unordered = Shape.of(pair.a()) == Shape.BAG || Shape.of(pair.b()) == Shape.BAG;
      same =
          left.size() == right.size() && (unordered ? sameBag(left, right) : inOrder(left, right));
    }
    return same;
  }

  /** Compares two leaves now, or queues two containers. */
  private boolean visit(@Nullable Object a, @Nullable Object b) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    boolean sameClass = a.getClass() == b.getClass();
    return switch (Shape.of(a)) {
      case VALUE -> a.equals(b) || (sameClass && isZero(a) && isZero(b));
      case TEXT -> Shape.of(b) == Shape.TEXT && a.toString().equals(b.toString());
      case PRIMITIVES ->
          sameClass
              && (Objects.deepEquals(a, b)
                  || ((a instanceof double[] || a instanceof float[]) && queue(a, b)));
      case FIELDS -> sameClass && queue(a, b);
      case SEQUENCE, BAG ->
          (Shape.of(b) == Shape.SEQUENCE || Shape.of(b) == Shape.BAG)
              && (a instanceof Map) == (b instanceof Map)
              && queue(a, b);
      case OPAQUE -> throw new Incomparable(a.getClass());
    };
  }

  /** 0.0 and -0.0 are one number, though {@code equals} tells them apart. */
  static boolean isZero(Object value) {
    return (value instanceof Double d && d == 0) || (value instanceof Float f && f == 0);
  }

  private boolean queue(Object a, Object b) {
    Pair pair = new Pair(a, b);
    if (!isAssumed(pair)) {
      assumed.add(pair);
      pending.push(pair);
    }
    return true;
  }

  private boolean isAssumed(Pair pair) {
    return assumed.contains(pair) || (outer != null && outer.isAssumed(pair));
  }

  private boolean inOrder(Collection<?> left, Collection<?> right) {
    Iterator<?> others = right.iterator();
    for (Object item : left) {
      if (!visit(item, others.next())) {
        return false;
      }
    }
    return true;
  }

  private boolean sameBag(Collection<?> left, Collection<?> right) {
    Map<Integer, List<Object>> unmatched = new HashMap<>();
    for (Object item : right) {
      unmatched.computeIfAbsent(hint(item, 3), hint -> new ArrayList<>()).add(item);
    }
    for (Object item : left) {
      List<Object> alike = unmatched.getOrDefault(hint(item, 3), List.of());
      int i = alike.size() - 1;
      while (i >= 0 && !tryMatch(item, alike.get(i))) {
        i--;
      }
      if (i < 0) {
        return false;
      }
      alike.remove(i);
    }
    return true;
  }

  /** What a failed attempt assumed must be forgotten, so each has its own set. */
  private boolean tryMatch(@Nullable Object a, @Nullable Object b) {
    Equality attempt = new Equality(this);
    boolean same = attempt.compare(a, b);
    if (same) {
      assumed.addAll(attempt.assumed);
    }
    return same;
  }

  /** A shallow hash on which values that are the same agree. It only narrows the search. */
  private static int hint(@Nullable Object value, int depth) {
    if (value == null || isZero(value)) {
      return 0;
    }
    Shape shape = Shape.of(value);
    if (shape == Shape.VALUE) {
      return Fingerprint.hasHashCode(value) ? value.hashCode() : 0;
    }
    if (shape == Shape.TEXT) {
      return value.toString().hashCode();
    }
    int sum = 0;
    if (shape != Shape.OPAQUE && depth > 0) {
      for (Object part : Shape.parts(value)) {
        int mixed = hint(part, depth - 1) * 0x9E3779B9;
        sum += mixed ^ (mixed >>> 15);
      }
    }
    return sum;
  }
}
