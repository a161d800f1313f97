package dev.bakeoff.core.internal.values;

import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a part lies within a value. */
final class ValuePath {
  static final ValuePath ROOT = new ValuePath(null, "");

  private final @Nullable ValuePath parent;
  private final Object step;

  private ValuePath(@Nullable ValuePath parent, Object step) {
    this.parent = parent;
    this.step = step;
  }

  /** The place of this part of the container, which is the one at this index. */
  ValuePath child(Object container, int index, @Nullable Object part) {
    ValueKind kind = ValueKind.of(container);
    if (container instanceof Map.Entry && kind != ValueKind.FIELDS) {
      return this;
    } else if (kind == ValueKind.FIELDS || kind == ValueKind.VALUE || kind == ValueKind.OPAQUE) {
      return new ValuePath(this, ValueKind.members(container).get(index));
    }
    return new ValuePath(this, container instanceof Map && part != null ? part : index);
  }

  /** The caveat of the deepest member on the path that has one, or null. */
  @Nullable String caveat() {
    for (ValuePath p = this; p != null; p = p.parent) {
      if (p.step instanceof Member member && member.caveat() != null) {
        return member.caveat();
      }
    }
    return null;
  }

  /** Such as {@code .rows[3]["a"]}, or nothing at the top. A long run of one step is counted. */
  @Override
  public String toString() {
    Deque<String> steps = new ArrayDeque<>();
    for (ValuePath p = this; p.parent != null; ) {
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
        + (step instanceof Map.Entry<?, ?> entry ? ValuePrinter.show(entry.getKey()) : step)
        + "]";
  }
}
