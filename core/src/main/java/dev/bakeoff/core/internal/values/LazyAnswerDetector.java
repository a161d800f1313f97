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

/** Recognises answers that leave their work to whoever reads them, which a race does not. */
public final class LazyAnswerDetector {
  public static final String UNREADABLE =
      "is lazy (a Stream, an Iterator or a lambda), so the work would not be timed; return a list or an array";

  /** How many fields away a view may keep what it works from. */
  private static final int REACH = 3;

  private static final int MAX_OBJECTS = 64;

  private static final ClassValue<List<Field>> LINKS =
      ValueKind.perClass(LazyAnswerDetector::links);

  private LazyAnswerDetector() {}

  /** To read it would use it up, or is not possible at all. */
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
        near(answer, LazyAnswerDetector::firstParts).stream()
            .filter(LazyAnswerDetector::mayWork)
            .toList();
    if (views.isEmpty()) {
      return false;
    }
    Set<Object> sources = Collections.newSetFromMap(new IdentityHashMap<>());
    near(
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
                near(view, LazyAnswerDetector::linked).stream()
                    .anyMatch(
                        part ->
                            isFunction(part) || (sources.contains(part) && !yields(view, part))));
  }

  /** Whether it is a container of someone's own class, which may run any code when it is read. */
  public static boolean mayWork(Object part) {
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
    ValueKind shape = ValueKind.of(value);
    return shape.hasParts() && !mayWork(value)
        ? ValueKind.parts(value).stream().limit(shape == ValueKind.FIELDS ? 8 : 1).toList()
        : List.of();
  }

  private static Collection<?> linked(Object value) {
    return LINKS.get(value.getClass()).stream().map(field -> Member.of(field).read(value)).toList();
  }

  /** The references that an object holds, but for that to its enclosing instance. */
  private static List<Field> links(Class<?> type) {
    return ValueLayout.fields(
        type,
        f ->
            !f.getType().isPrimitive()
                && !(f.isSynthetic() && f.getType() == f.getDeclaringClass().getEnclosingClass()));
  }

  private static List<Object> near(@Nullable Object start, Function<Object, Collection<?>> next) {
    List<Object> found = new ArrayList<>();
    List<?> level = Collections.singletonList(start);
    for (int depth = 0; depth < REACH && found.size() < MAX_OBJECTS; depth++) {
      List<Object> present =
          level.stream().filter(Objects::nonNull).<Object>map(part -> part).toList();
      found.addAll(present);
      level =
          depth + 1 == REACH
              ? List.of()
              : present.stream().flatMap(part -> next.apply(part).stream()).toList();
    }
    return found;
  }
}
