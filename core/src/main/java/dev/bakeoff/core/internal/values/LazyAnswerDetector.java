package dev.bakeoff.core.internal.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Function;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises lazy answers, which do their work only when read. A race does not read answers, so it
 * would not time that work.
 */
public final class LazyAnswerDetector {
  public static final String UNREADABLE =
      "is lazy (a Stream, an Iterator or a lambda), so the work would not be timed; return a list or an array";

  /** How many fields away a view may keep what it works from. */
  private static final int MAX_DEPTH = 3;

  private static final int MAX_OBJECTS = 64;

  private static final ClassValue<List<Field>> REFERENCE_FIELDS =
      ValueKind.perClass(LazyAnswerDetector::referenceFields);

  private LazyAnswerDetector() {}

  /**
   * Whether it is a stream, an iterator or a lambda, which cannot be compared without consuming it.
   */
  public static boolean isUnreadable(@Nullable Object answer) {
    return answer instanceof BaseStream
        || answer instanceof Iterator
        || answer instanceof Spliterator
        || answer instanceof Enumeration
        || (answer != null && answer.getClass().isHidden());
  }

  /**
   * Whether the answer, or a part near its top, is a container of someone's own class that holds no
   * copy of its elements, but the input or a function to make them from.
   */
  public static boolean isView(@Nullable Object answer, Object input) {
    List<Object> views =
        reachable(answer, LazyAnswerDetector::firstParts).stream()
            .filter(LazyAnswerDetector::isCustomContainer)
            .toList();
    if (views.isEmpty()) {
      return false;
    }
    Set<Object> sources = Collections.newSetFromMap(new IdentityHashMap<>());
    reachable(
            input,
            part ->
                ValueKind.of(part) == ValueKind.FIELDS ? ValueKind.memberValues(part) : List.of())
        .stream()
        .filter(
            part -> part instanceof CharSequence || ValueKind.ofElements(part.getClass()) != null)
        .forEach(sources::add);
    return views.stream()
        .filter(view -> !sources.contains(view))
        .anyMatch(
            view ->
                reachable(view, LazyAnswerDetector::referents).stream()
                    .anyMatch(
                        part ->
                            isFunction(part) || (sources.contains(part) && !yields(view, part))));
  }

  /**
   * Whether it is a container of a class outside the JDK, which may run any code when it is read.
   */
  public static boolean isCustomContainer(Object part) {
    return ValueLayout.isOpen(part.getClass())
        && !part.getClass().isRecord()
        && (part instanceof Iterable || part instanceof Map || part instanceof CharSequence);
  }

  private static boolean yields(Object view, Object part) {
    return view instanceof Iterable<?> items
        && items.iterator().hasNext()
        && items.iterator().next() == part;
  }

  private static boolean isFunction(Object part) {
    return part.getClass().isHidden() && !(part instanceof Comparator);
  }

  private static Collection<?> firstParts(Object value) {
    ValueKind kind = ValueKind.of(value);
    return kind.hasParts() && !isCustomContainer(value)
        ? ValueKind.parts(value).stream().limit(kind == ValueKind.FIELDS ? 8 : 1).toList()
        : List.of();
  }

  private static Collection<?> referents(Object value) {
    return REFERENCE_FIELDS.get(value.getClass()).stream()
        .map(field -> Member.of(field).read(value))
        .toList();
  }

  /** The references that an object holds, but for that to its enclosing instance. */
  private static List<Field> referenceFields(Class<?> type) {
    return ValueLayout.fields(
        type,
        f ->
            !f.getType().isPrimitive()
                && !(f.isSynthetic() && f.getType() == f.getDeclaringClass().getEnclosingClass()));
  }

  private static List<Object> reachable(
      @Nullable Object start, Function<Object, Collection<?>> next) {
    List<Object> found = new ArrayList<>();
    List<?> level = Collections.singletonList(start);
    for (int depth = 0; depth < MAX_DEPTH && found.size() < MAX_OBJECTS; depth++) {
      List<Object> present =
          level.stream().filter(Objects::nonNull).<Object>map(part -> part).toList();
      found.addAll(present);
      level =
          depth + 1 == MAX_DEPTH
              ? List.of()
              : present.stream().flatMap(part -> next.apply(part).stream()).toList();
    }
    return found;
  }
}
