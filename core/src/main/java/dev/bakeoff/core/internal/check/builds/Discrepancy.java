package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.builds.Observation.Outcome;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import java.util.Objects;
import java.util.Optional;

/**
 * An input on which two sides behave differently.
 *
 * @param query asks the baseline for just this input
 * @param detail where two answers differ, if their texts do not show it
 */
public record Discrepancy(
    Kind kind,
    Side.Query query,
    InputOrigin origin,
    Outcome baseline,
    Outcome candidate,
    String detail) {

  /** What happened. The candidate is held to the baseline: the new build to the old one. */
  public enum Kind {
    /**
     * The candidate threw, hung, crashed or missed an example, and the baseline did not; or it did
     * not throw what it must.
     */
    CANDIDATE_FAILS,
    ANSWERS_DIFFER,
    /** The baseline threw, hung, crashed or missed an example, and the candidate did not. */
    BASELINE_FAILS,
    /** The baseline threw, and the candidate failed in another way. */
    FAILURES_DIFFER
  }

  /** Nothing if the sides agree on the input, which both must have made alike. */
  static Optional<Discrepancy> of(Side.Query query, Side.Pair pair, Comparison answers) {
    Outcome baseline = pair.baseline().outcome();
    Outcome candidate = pair.candidate().outcome();
    InputOrigin origin =
        Optional.ofNullable(pair.candidate().origin()).orElse(pair.baseline().origin());
    Kind kind;
    if (baseline.binding() && !Objects.equals(baseline.thrown(), candidate.thrown())) {
      kind = Kind.CANDIDATE_FAILS;
    } else if ((baseline.failure() == null) != (candidate.failure() == null)) {
      kind = baseline.failure() == null ? Kind.CANDIDATE_FAILS : Kind.BASELINE_FAILS;
    } else if (answers.match() == Match.DIFFERENT) {
      kind = Kind.ANSWERS_DIFFER;
    } else if (baseline.thrown() != null && !baseline.thrown().equals(candidate.thrown())) {
      kind = Kind.FAILURES_DIFFER;
    } else {
      return Optional.empty();
    }
    return Optional.ofNullable(origin)
        .map(input -> new Discrepancy(kind, query, input, baseline, candidate, answers.detail()));
  }

  public boolean blamesBaseline() {
    return kind == Kind.BASELINE_FAILS;
  }

  public boolean isFromEdgeSearch() {
    InputSource source =
        query.source() instanceof InputSource.Smaller smaller ? smaller.source() : query.source();
    return source instanceof InputSource.Edges;
  }

  /** Whether both sides end as they do in the other. */
  boolean isLike(Discrepancy other) {
    return kind == other.kind
        && baseline.failure() == other.baseline.failure()
        && candidate.failure() == other.candidate.failure();
  }

  boolean isFatal() {
    return baseline.isFatal() || candidate.isFatal();
  }
}
