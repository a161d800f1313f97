package dev.bakeoff.core.internal.structure;

import dev.bakeoff.core.internal.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a part lies within a value. */
final class Place {
  static final Place TOP = new Place(null, "");

  private final @Nullable Place parent;
  private final Object step;

  private Place(@Nullable Place parent, Object step) {
    this.parent = parent;
    this.step = step;
  }

  /** The place of this part of the container, which is the one at this index. */
  Place of(Object container, int index, @Nullable Object part) {
    Shape shape = Shape.of(container);
    if (container instanceof Map.Entry && shape != Shape.FIELDS) {
      return this;
    } else if (shape == Shape.FIELDS || shape == Shape.VALUE || shape == Shape.OPAQUE) {
      return new Place(this, Shape.members(container).get(index));
    }
    return new Place(this, container instanceof Map && part != null ? part : index);
  }

  /** Such as {@code .rows[3]["a"]}, or nothing at the top. A long run of one step is counted. */
  @Override
  public String toString() {
    Deque<String> steps = new ArrayDeque<>();
    for (Place p = this; p.parent != null; ) {
      String name = p.name();
      int times = 0;
      for (; p.parent != null && p.name().equals(name); p = p.parent) {
        times++;
      }
      steps.push(times > 3 ? name + " (" + Words.count(times) + " times)" : name.repeat(times));
    }
    return Words.cut(String.join("", steps), 200);
  }

  private String name() {
    if (step instanceof Member member) {
      return "." + member.name();
    }
    return "["
        + (step instanceof Map.Entry<?, ?> entry ? Printer.show(entry.getKey()) : step)
        + "]";
  }
}
