package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a subject apart from its samples, which depends on its kind. The defaults say
 * that nothing is known.
 */
public sealed interface SubjectFacts {
  /** The cost that it claims, such as {@code O(n)}. */
  default @Nullable String cost() {
    return null;
  }

  /** What its structure keeps, or its preparation for one input. */
  default @Nullable Long retainedBytes() {
    return null;
  }

  /** The direct buffers that a call allocates, which a fork's counters do not see. */
  default long directBytes() {
    return 0;
  }

  /** Its longest call in the cross-check of the case. */
  default long peakNanos() {
    return 0;
  }

  /** For a strategy, the input on which the edge search found it to disagree with the reference. */
  default @Nullable String doubt() {
    return null;
  }

  /** Work of its that a race does not time. */
  default @Nullable UntimedWork untimed() {
    return null;
  }

  default HiddenCosts hidden() {
    return HiddenCosts.NONE;
  }

  /** A strategy of a problem. */
  record OfStrategy(
      @Nullable String cost,
      @Nullable Long retainedBytes,
      long directBytes,
      long peakNanos,
      @Nullable String doubt,
      @Nullable UntimedWork untimed,
      HiddenCosts hidden)
      implements SubjectFacts {
    public OfStrategy {
      requireNonNull(hidden, "hidden");
    }
  }

  /**
   * A JMH benchmark that was raced here.
   *
   * @param operations how many it counts for each call
   * @param doubt as "returns 5 where loop returns 6"
   */
  record OfBenchmark(int operations, @Nullable String doubt) implements SubjectFacts {}

  /**
   * A row of a JMH result file.
   *
   * @param score JMH's own estimate, as nanoseconds per call
   * @param spread the factor by which its iterations, or JMH's error, reach from the score
   */
  record OfImport(double score, double spread) implements SubjectFacts {}
}
