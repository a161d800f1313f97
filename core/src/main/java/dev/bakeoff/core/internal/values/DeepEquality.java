package dev.bakeoff.core.internal.values;

import static java.util.Objects.requireNonNull;

import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compares values by what they hold, so that correct code is not rejected for lack of an {@code
 * equals}. It keeps its own queue and remembers pairs, so long chains and cycles are safe.
 *
 * <p>{@link #same} is symmetric. {@link #difference} is not: the expected value says whether order
 * counts, so a set accepts a list of its elements in any order, and it is the expected value's
 * {@code equals} that is asked.
 */
public final class DeepEquality {
  /** Thrown where values cannot be compared, such as those of a JDK class that has no equals. */
  public static final class Incomparable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Incomparable(String why) {
      super(why);
    }
  }

  /**
   * Members of two sets that have the same hash are matched by trial comparisons, which may nest
   * this deep.
   */
  private static final int MAX_NESTED_TRIALS = 200;

  /** A tolerance that no difference is within, not even that between 0.0 and -0.0. */
  public static final double SIGNED_ZEROS = Double.NaN;

  private static final int HASH_DEPTH = 3;

  private static final String OTHER_FIELDS =
      "their classes have different fields, and .equivalence can say which count";

  private static final ClassValue<Boolean> HAS_HASH_CODE =
      ValueKind.perClass(type -> ValueKind.declares(type, "hashCode"));

  private record Pair(Object a, Object b, ValuePath place) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Pair pair && a == pair.a && b == pair.b;
    }

    @Override
    public int hashCode() {
      return 31 * System.identityHashCode(a) + System.identityHashCode(b);
    }
  }

  private final double tolerance;
  private final boolean exact;
  private final Set<Pair> assumed = new HashSet<>();
  private final List<Pair> assumedInOrder = new ArrayList<>();
  private final Set<Class<?>> classesWhoseEqualsOverflows = new HashSet<>();
  private Deque<Pair> pending = new ArrayDeque<>();
  private int nestedTrials;
  private @Nullable Supplier<Difference> firstDifference;

  private DeepEquality(double tolerance, boolean exact) {
    this.tolerance = tolerance;
    this.exact = exact;
  }

  /** Whether each would be accepted in place of the other. */
  public static boolean same(@Nullable Object a, @Nullable Object b) {
    return a == b
        || (new DeepEquality(0, false).compare(a, b, ValuePath.ROOT)
            && new DeepEquality(0, false).compare(b, a, ValuePath.ROOT));
  }

  /**
   * Whether they are shown to be alike in every class, field, order and sign of zero, whatever
   * their {@code equals} says.
   */
  static boolean indistinguishable(Object a, Object b) {
    try {
      return new DeepEquality(0, true).compare(a, b, ValuePath.ROOT);
    } catch (Incomparable e) {
      return false;
    }
  }

  /**
   * Returns the first difference, or null if there is none.
   *
   * @param tolerance the share by which floating-point numbers may differ
   */
  public static @Nullable Difference difference(
      @Nullable Object expected, @Nullable Object actual, double tolerance) {
    var equality = new DeepEquality(tolerance, false);
    return equality.compare(expected, actual, ValuePath.ROOT)
        ? null
        : requireNonNull(equality.firstDifference).get();
  }

  private boolean compare(@Nullable Object a, @Nullable Object b, ValuePath place) {
    boolean same = visit(a, b, () -> place);
    while (same && !pending.isEmpty()) {
      Pair pair = pending.remove();
      boolean ordered = exact || (isSorted(pair.a) && isSorted(pair.b));
      same = (ValueKind.of(pair.a) == ValueKind.BAG && !ordered) ? inAnyOrder(pair) : inOrder(pair);
    }
    return same;
  }

  private static boolean isSorted(Object value) {
    return value instanceof SortedSet || value instanceof SortedMap;
  }

  /** Compares two leaves now, or queues two containers. */
  private boolean visit(@Nullable Object a, @Nullable Object b, Supplier<ValuePath> place) {
    if (a == b || (a != null && b != null && match(a, b, place))) {
      return true;
    }
    boolean otherFields =
        a != null
            && b != null
            && isContainer(a)
            && a.getClass() != b.getClass()
            && ValueLayout.shareOwnType(a.getClass(), b.getClass());
    return differ(place.get(), a, b, otherFields ? OTHER_FIELDS : null);
  }

  private boolean differ(
      ValuePath place, @Nullable Object a, @Nullable Object b, @Nullable String caveat) {
    firstDifference =
        () -> new Difference(place.toString(), a, b, caveat != null ? caveat : place.caveat());
    return false;
  }

  private boolean match(Object a, Object b, Supplier<ValuePath> place) {
    boolean sameClass = a.getClass() == b.getClass();
    ValueKind kind = ValueKind.of(a);
    if (exact && !sameClass) {
      return false;
    }
    boolean related =
        !sameClass
            && kind == ValueKind.FIELDS
            && ValueLayout.shareOwnType(a.getClass(), b.getClass());
    if (a instanceof CharSequence x
        && b instanceof CharSequence y
        && (kind == ValueKind.TEXT || !(sameClass || related))) {
      return CharSequence.compare(x.toString(), y.toString()) == 0;
    }
    return switch (kind) {
      case VALUE -> sameValue(a, b, place);
      case TEXT -> false;
      case PRIMITIVES -> sameClass && (Objects.deepEquals(a, b) || queue(a, b, place));
      case FIELDS, SEQUENCE, BAG -> {
        if (sameClass
            || (a instanceof Buffer
                && JdkMembers.base(a.getClass()).equals(JdkMembers.base(b.getClass())))) {
          yield isEqualByOwnEquals(a, b) || queue(a, b, place);
        } else if (related) {
          yield (isContainer(a) || a instanceof CharSequence)
              && (isEqualByOwnEquals(a, b)
                  || (memberNames(a).equals(memberNames(b)) && queue(a, b, place)));
        }
        // Through the types that these share, a caller sees only their elements.
        yield isContainer(a)
            && isContainer(b)
            && (a instanceof Map) == (b instanceof Map)
            && queue(withoutFields(a), withoutFields(b), place);
      }
      case OPAQUE ->
          throw new Incomparable(
              a.getClass().getName() + " has no equals, and its fields cannot be read");
    };
  }

  /** A collection whose author wrote an equals has said which of its fields are bookkeeping. */
  private boolean isEqualByOwnEquals(Object a, Object b) {
    try {
      return !exact
          && ValueKind.of(a) == ValueKind.FIELDS
          && isContainer(a)
          && ValueLayout.hasOwnEquals(a.getClass())
          && a.equals(b);
    } catch (StackOverflowError e) {
      return false;
    }
  }

  private static List<String> memberNames(Object value) {
    return ValueKind.members(value).stream().map(Member::name).toList();
  }

  private static Object withoutFields(Object container) {
    ValueKind kind = ValueKind.of(container);
    return kind == ValueKind.SEQUENCE || kind == ValueKind.BAG
        ? container
        : ValueKind.elementsOnly(container);
  }

  private static boolean isContainer(Object value) {
    ValueKind items = ValueKind.ofElements(value.getClass());
    return items == ValueKind.SEQUENCE || items == ValueKind.BAG;
  }

  /**
   * A class's own equals decides, unless it overflows the stack or knows nothing of the tolerance.
   */
  private boolean sameValue(Object a, Object b, Supplier<ValuePath> place) {
    if (a instanceof Double || a instanceof Float) {
      return a.equals(b) || (!exact && areClose(a, b, tolerance));
    }
    boolean byFields = a.getClass() == b.getClass() && !ValueKind.members(a).isEmpty();
    if (exact && byFields) {
      return (!ValueLayout.hidesState(a.getClass()) || a.equals(b)) && queue(a, b, place);
    } else if (!byFields || !classesWhoseEqualsOverflows.contains(a.getClass())) {
      try {
        if (a.equals(b)) {
          return true;
        } else if (!byFields || tolerance == 0 || ValueLayout.hidesState(a.getClass())) {
          return false;
        }
      } catch (StackOverflowError e) {
        if (!byFields) {
          throw new Incomparable(
              "the equals of " + a.getClass().getName() + " overflows the stack");
        }
        classesWhoseEqualsOverflows.add(a.getClass());
      }
    }
    return queue(a, b, place);
  }

  /**
   * Even with no tolerance, 0.0 and -0.0 are one number, though {@code equals} tells them apart.
   */
  static boolean areClose(@Nullable Object a, @Nullable Object b, double tolerance) {
    if (!(a instanceof Double && b instanceof Double)
        && !(a instanceof Float && b instanceof Float)) {
      return false;
    }
    double x = ((Number) requireNonNull(a)).doubleValue();
    double y = ((Number) requireNonNull(b)).doubleValue();
    return Double.isFinite(x - y)
        && Math.abs(x - y) <= tolerance * Math.max(Math.abs(x), Math.abs(y));
  }

  public static boolean isZero(Object value) {
    return (value instanceof Double d && d == 0) || (value instanceof Float f && f == 0);
  }

  private boolean queue(Object a, Object b, Supplier<ValuePath> place) {
    Pair pair = new Pair(a, b, place.get());
    if (assumed.add(pair)) {
      assumedInOrder.add(pair);
      pending.add(pair);
    }
    return true;
  }

  private static Collection<?> parts(Object value) {
    return ValueKind.of(value) == ValueKind.VALUE
        ? ValueKind.memberValues(value)
        : ValueKind.parts(value);
  }

  private boolean inOrder(Pair pair) {
    Iterator<?> left = parts(pair.a).iterator();
    Iterator<?> right = parts(pair.b).iterator();
    for (int i = 0; left.hasNext() || right.hasNext(); i++) {
      int index = i;
      Object a = left.hasNext() ? left.next() : Difference.NOTHING;
      Object b = right.hasNext() ? right.next() : Difference.NOTHING;
      Supplier<ValuePath> place =
          () -> pair.place.child(pair.a, index, a == Difference.NOTHING ? b : a);
      if (a == Difference.NOTHING || b == Difference.NOTHING) {
        return differ(place.get(), a, b, null);
      } else if (!visit(a, b, place)) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("JdkObsolete") // Items are taken from its middle.
  private boolean inAnyOrder(Pair pair) {
    Map<Integer, List<Object>> unmatched = new LinkedHashMap<>();
    for (Object item : ValueKind.parts(pair.b)) {
      unmatched.computeIfAbsent(shallowHash(pair, item), hint -> new LinkedList<>()).add(item);
    }
    for (Object item : ValueKind.parts(pair.a)) {
      List<Object> alike = unmatched.getOrDefault(shallowHash(pair, item), List.of());
      ValuePath place = pair.a instanceof Map ? pair.place.child(pair.a, 0, item) : pair.place;
      boolean tried = !alike.isEmpty();
      if (alike.size() == 1
          ? !visit(item, alike.remove(0), () -> place)
          : !takeMatch(item, alike)) {
        // The last comparison that failed may have done so on bookkeeping.
        String caveat = tried ? requireNonNull(firstDifference).get().caveat() : null;
        return differ(pair.place, item, Difference.NOTHING, caveat);
      }
    }
    for (List<Object> extra : unmatched.values()) {
      if (!extra.isEmpty()) {
        return differ(pair.place, Difference.NOTHING, extra.get(0), null);
      }
    }
    return true;
  }

  private boolean takeMatch(@Nullable Object item, List<Object> alike) {
    for (Iterator<Object> others = alike.iterator(); others.hasNext(); ) {
      if (tryMatch(item, others.next())) {
        others.remove();
        return true;
      }
    }
    return false;
  }

  /**
   * Compares two members of sets. If they differ, the pairs that were assumed equal on the way are
   * forgotten.
   */
  private boolean tryMatch(@Nullable Object a, @Nullable Object b) {
    if (++nestedTrials > MAX_NESTED_TRIALS) {
      throw new Incomparable("they hold sets within sets whose members cannot be told apart");
    }
    Deque<Pair> outer = pending;
    int known = assumedInOrder.size();
    pending = new ArrayDeque<>();
    boolean same = compare(a, b, ValuePath.ROOT);
    if (!same) {
      List<Pair> wrong = assumedInOrder.subList(known, assumedInOrder.size());
      wrong.forEach(assumed::remove);
      wrong.clear();
    }
    pending = outer;
    nestedTrials--;
    return same;
  }

  /** Entries go together by their keys, so that a difference is shown in the value. */
  private int shallowHash(Pair pair, @Nullable Object item) {
    return shallowHash(
        pair.a instanceof Map && item instanceof Map.Entry<?, ?> e ? e.getKey() : item, HASH_DEPTH);
  }

  /** A shallow hash on which values that are the same agree. It only narrows the search. */
  private int shallowHash(@Nullable Object value, int depth) {
    if (value == null || isZero(value)) {
      return 0;
    } else if (value instanceof CharSequence) {
      return ValueKind.of(value) == ValueKind.VALUE && !(value instanceof String)
          ? 0
          : value.toString().hashCode();
    }
    ValueKind kind = ValueKind.of(value);
    if (kind == ValueKind.VALUE) {
      boolean inexact =
          tolerance > 0
              && (value instanceof Double
                  || value instanceof Float
                  || !ValueKind.members(value).isEmpty());
      return inexact || classesWhoseEqualsOverflows.contains(value.getClass()) ? 0 : ownHash(value);
    }
    int sum = 0;
    if (kind != ValueKind.OPAQUE && depth > 0) {
      for (Object part : hashedParts(value)) {
        int mixed = shallowHash(part, depth - 1) * 0x9E3779B9;
        sum += mixed ^ (mixed >>> 15);
      }
    }
    return sum;
  }

  /** Not those that may be bookkeeping, so that a difference in them is found and explained. */
  private static Collection<?> hashedParts(Object value) {
    return ValueKind.ofElements(value.getClass()) != null
        ? ValueKind.elements(value)
        : ValueKind.members(value).stream()
            .filter(m -> m.caveat() == null)
            .map(m -> m.read(value))
            .toList();
  }

  private static int ownHash(Object value) {
    try {
      return HAS_HASH_CODE.get(value.getClass()) ? value.hashCode() : 0;
    } catch (StackOverflowError e) {
      return 0;
    }
  }
}
