package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of two builds, or variants, whose answers are compared. Each runs in a JVM of its own. */
public interface Side {
  /** The {@link Batch#next} of a source that has no more inputs. */
  int END = Integer.MAX_VALUE;

  /** Stands for a side's own reference, which may have another name on the other side. */
  String REFERENCE = "";

  /**
   * Asks a strategy about a range of a source's inputs.
   *
   * @param detailed whether to send values, and not only their digests
   * @param limit how long one call may take; null for the usual timeout
   */
  record Query(
      String strategy,
      InputSource source,
      int from,
      int to,
      boolean detailed,
      @Nullable Duration limit)
      implements Serializable {
    public Query between(int first, int end) {
      return new Query(strategy, source, first, end, detailed, limit);
    }

    Query inDetail() {
      return new Query(strategy, source, from, to, true, limit);
    }

    Query of(String other) {
      return new Query(other, source, from, to, detailed, limit);
    }
  }

  /**
   * The answers to as much of a range as a moment allowed.
   *
   * @param next the first number that it does not cover
   * @param fault why this side can go no further in the source, if it cannot
   */
  record Batch(List<Observation> observations, int next, @Nullable String fault)
      implements Serializable {}

  /** What the two sides made of one input. */
  record Pair(Observation.Detail baseline, Observation.Detail candidate) implements Serializable {}

  Batch answer(Query query);

  /**
   * Compares the answers of each pair, with this side's classes and the problem's rules. A pair
   * whose inputs differ comes out as unknown, and one that lacks an answer as its inputs do.
   */
  List<Comparison> compare(List<Pair> pairs);
}
