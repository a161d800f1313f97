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
 * @param holdsNull whether a collection in the input does, which many a problem leaves open
 */
public record Discrepancy(
    Kind kind,
    Side.Query query,
    InputOrigin origin,
    Outcome baseline,
    Outcome candidate,
    String detail,
    boolean holdsNull) {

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
    FAILURES_DIFFER,
    /** One answer has 0.0 where the other has -0.0. */
    ZEROS_DIFFER
  }

  /** Nothing if the sides agree on the input, which both must have made alike. */
  static Optional<Discrepancy> of(Side.Query query, Side.Pair pair, Comparison answers) {
    Outcome baseline = pair.baseline().outcome();
    Outcome candidate = pair.candidate().outcome();
    InputOrigin origin =
        Optional.ofNullable(pair.candidate().origin()).orElse(pair.baseline().origin());
    boolean holdsNull = pair.baseline().holdsNull() || pair.candidate().holdsNull();
    Kind kind;
    if (holdsNull && baseline.failure() != null) {
      return Optional.empty();
    } else if (baseline.binding() && !Objects.equals(baseline.thrown(), candidate.thrown())) {
      kind = Kind.CANDIDATE_FAILS;
    } else if ((baseline.failure() == null) != (candidate.failure() == null)) {
      kind = baseline.failure() == null ? Kind.CANDIDATE_FAILS : Kind.BASELINE_FAILS;
    } else if (answers.match() == Match.DIFFERENT) {
      kind = Kind.ANSWERS_DIFFER;
    } else if (answers.match() == Match.SAME_BUT_FOR_ZEROS) {
      kind = Kind.ZEROS_DIFFER;
    } else if (baseline.thrown() != null && !baseline.thrown().equals(candidate.thrown())) {
      kind = Kind.FAILURES_DIFFER;
    } else {
      return Optional.empty();
    }
    return Optional.ofNullable(origin)
        .map(
            input ->
                new Discrepancy(
                    kind, query, input, baseline, candidate, answers.detail(), holdsNull));
  }

  public boolean blamesBaseline() {
    return kind == Kind.BASELINE_FAILS;
  }

  public boolean isFromEdgeSearch() {
    return query.source().isOfEdges();
  }

  /** Whether it is a doubt even on an input that the problem vouches for. */
  public boolean isOnlyADoubt() {
    return kind == Kind.FAILURES_DIFFER
        || kind == Kind.ZEROS_DIFFER
        || (holdsNull && isFromEdgeSearch());
  }

  /** Whether both sides end as they do in the other. */
  boolean isLike(Discrepancy other) {
    return kind == other.kind
        && holdsNull == other.holdsNull
        && baseline.failure() == other.baseline.failure()
        && candidate.failure() == other.candidate.failure();
  }

  boolean isFatal() {
    return baseline.isFatal() || candidate.isFatal();
  }
}
