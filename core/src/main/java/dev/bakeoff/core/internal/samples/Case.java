package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Subjects, and what they are compared on.
 *
 * @param sizeUnit what the size counts, if that was said
 * @param pool how many inputs a fork rotates through
 * @param heapBytes the same for all, so that none collects garbage more often for want of room
 * @param copies whether each call includes a copy of its input
 */
public record Case(
    Series series,
    @Nullable Long size,
    @Nullable String sizeUnit,
    @Nullable Integer pool,
    @Nullable Long heapBytes,
    boolean copies,
    Rules rules,
    List<Subject> subjects) {

  public Case {
    requireNonNull(series, "series");
    requireNonNull(rules, "rules");
    subjects = List.copyOf(subjects);
    if (size != null && size < 0) {
      throw new IllegalArgumentException("a size cannot be negative");
    }
  }

  public String title() {
    return series.title(size);
  }

  /** Whether it holds an old build against a new one. */
  public boolean gates() {
    return subjects.stream().anyMatch(subject -> subject.variant().build() != null);
  }

  /** Whether its subjects are the user's own JMH benchmarks, raced here. */
  public boolean ofSuite() {
    return subjects.stream().anyMatch(subject -> subject.operations() != null);
  }

  public Case with(Series other) {
    return new Case(other, size, sizeUnit, pool, heapBytes, copies, rules, subjects);
  }

  public Case with(Rules other) {
    return new Case(series, size, sizeUnit, pool, heapBytes, copies, other, subjects);
  }

  public Case with(List<Subject> others) {
    return new Case(series, size, sizeUnit, pool, heapBytes, copies, rules, others);
  }

  public Case withHeap(long bytes) {
    return new Case(series, size, sizeUnit, pool, bytes, copies, rules, subjects);
  }
}
