package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong with a subject. It is a fact, and whether it fails a build is decided when the
 * run is read.
 *
 * @param size where it happened; a strategy that is too slow is so at larger sizes too
 * @param onlyThisCase true for a JMH benchmark, whose fault holds only for these values of its
 *     params; a strategy that misbehaves anywhere loses its place everywhere
 * @param description as it is shown if the subject is rejected
 */
public record Fault(
    FaultKind kind,
    SubjectId subject,
    @Nullable String workload,
    @Nullable Long size,
    boolean onlyThisCase,
    Rejection description) {
  public Fault {
    requireNonNull(kind, "kind");
    requireNonNull(subject, "subject");
    requireNonNull(description, "description");
  }

  /** One that holds for all cases of its problem. */
  public static Fault everywhere(FaultKind kind, SubjectId subject, Rejection description) {
    return new Fault(kind, subject, null, null, false, description);
  }

  /** A strategy's call overran the limit at this size. */
  public static Fault tooSlow(
      String problem, @Nullable String workload, long size, Subject subject, String detail) {
    return new Fault(
        FaultKind.TOO_SLOW,
        subject.id(),
        workload,
        size,
        false,
        describe(problem, subject, Reason.TIMED_OUT, "one call " + detail, null, null));
  }

  /** A JMH benchmark of this class, for this reason. */
  public static Fault notRunnable(String type, Subject subject, String reason) {
    return new Fault(
        FaultKind.NOT_RUNNABLE,
        subject.id(),
        null,
        null,
        true,
        describe(type, subject, Reason.CRASHED, reason, type, null));
  }

  /**
   * Classifies the failure of a timed fork.
   *
   * @param replay a command that checks the subject again
   */
  public static Fault ofFork(
      RaceCase raceCase, Subject subject, Sample.Failure failure, @Nullable String replay) {
    Series series = raceCase.series();
    Long size = raceCase.size();
    Double limit = failure.limitNanos();
    FaultKind kind =
        switch (failure.kind()) {
          case THREW -> FaultKind.THREW;
          case CRASHED, OUT_OF_MEMORY -> FaultKind.CRASHED;
          case TIMED_OUT -> FaultKind.HUNG;
        };
    if (raceCase.holdsBenchmarks()) {
      // With no cross-check to go by, a timeout is taken for slowness.
      boolean slow = kind == FaultKind.HUNG;
      String detail = slow ? "it " + failure.detail() + "; raise --timeout" : failure.detail();
      return new Fault(
          slow ? FaultKind.TOO_SLOW : kind,
          subject.id(),
          series.workload(),
          size,
          true,
          describe(
              series.problem(),
              subject,
              failure.kind().reason(),
              detail,
              raceCase.savedName(),
              replay));
    } else if (size != null && limit != null && subject.facts().peakNanos() > limit / 10) {
      return tooSlow(series.problem(), series.workload(), size, subject, failure.detail());
    }
    Reason reason =
        series.threads() > 1 && failure.kind() != Sample.Failure.Kind.OUT_OF_MEMORY
            ? Reason.NOT_THREAD_SAFE
            : failure.kind().reason();
    String detail = failure.detail() + ", while being timed";
    return everywhere(
        kind,
        subject.id(),
        describe(series.problem(), subject, reason, detail, raceCase.savedName(), replay));
  }

  private static Rejection describe(
      String problem,
      Subject subject,
      Reason reason,
      String detail,
      @Nullable String where,
      @Nullable String replay) {
    return new Rejection(
        problem,
        subject.strategy(),
        subject.id().toString(),
        reason,
        null,
        null,
        null,
        detail,
        where,
        null,
        replay);
  }

  public String problem() {
    return description.problem();
  }

  /** Whether it takes its subject out of every case of its problem. */
  public boolean disqualifies() {
    return kind.isMisbehaviour() && !onlyThisCase;
  }

  /** Whether it is a fault of this row, in either build, that holds in this case. */
  public boolean concerns(RaceCase raceCase, String name) {
    return problem().equals(raceCase.series().problem())
        && subject.name().equals(name)
        && (!onlyThisCase || raceCase.savedName().equals(description.where()));
  }

  /** This fault of a saved run, on one side of a comparison with another run. */
  public Fault asSide(Variant.Build side) {
    return new Fault(kind, subject.asSide(side), workload, size, onlyThisCase, description);
  }
}
