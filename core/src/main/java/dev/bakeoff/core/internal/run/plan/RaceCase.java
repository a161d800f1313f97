package dev.bakeoff.core.internal.run.plan;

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
public record RaceCase(
    Series series,
    @Nullable Long size,
    @Nullable String sizeUnit,
    @Nullable Integer pool,
    @Nullable Long heapBytes,
    boolean copies,
    VerdictRules rules,
    List<Subject> subjects) {

  public RaceCase {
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

  /** By which a saved fault or profile names its case. Its wording is part of the format. */
  public String savedName() {
    return series.name(size, ", mode " + series.mode());
  }

  /** Whether it holds an old build against a new one. {@code Question} says what that entails. */
  public boolean holdsTwoBuilds() {
    return subjects.stream().anyMatch(subject -> subject.variant().build() != null);
  }

  /** Whether its subjects are the user's own JMH benchmarks, raced here. */
  public boolean holdsBenchmarks() {
    return subjects.stream()
        .anyMatch(subject -> subject.facts() instanceof SubjectFacts.OfBenchmark);
  }

  /** False for one JMH benchmark in two builds, which has a case to itself. */
  public boolean holdsRivals() {
    return !(holdsTwoBuilds() && holdsBenchmarks());
  }

  public RaceCase with(Series other) {
    return new RaceCase(other, size, sizeUnit, pool, heapBytes, copies, rules, subjects);
  }

  public RaceCase with(VerdictRules other) {
    return new RaceCase(series, size, sizeUnit, pool, heapBytes, copies, other, subjects);
  }

  public RaceCase with(List<Subject> others) {
    return new RaceCase(series, size, sizeUnit, pool, heapBytes, copies, rules, others);
  }

  public RaceCase withHeap(long bytes) {
    return new RaceCase(series, size, sizeUnit, pool, bytes, copies, rules, subjects);
  }
}
