package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one fork gave: its measurements, or its fault. This, not the iteration, is the unit of
 * evidence.
 *
 * @param subject its id; null for the harness alone, with the copying of the input if there is any
 * @param round forks of one round ran together, and so met much the same noise
 * @param group a large round runs in groups, one after another, each with the leader in it again
 * @param seconds its share of the round's time; null for imported results
 * @param jvmArgs all that its JVM was given, as that JVM reports them
 */
public record Sample(
    @Nullable SubjectId subject,
    int round,
    int group,
    @Nullable Double seconds,
    @Nullable ForkTiming timing,
    @Nullable Failure failure,
    List<String> jvmArgs) {

  /**
   * Why a fork has no timing.
   *
   * @param limitNanos for a timeout, how long the call was given
   */
  public record Failure(Kind kind, String detail, @Nullable Double limitNanos) {
    /** The ways in which a fork ends badly. */
    public enum Kind {
      TIMED_OUT,
      OUT_OF_MEMORY,
      CRASHED,
      THREW;

      public Reason reason() {
        return switch (this) {
          case TIMED_OUT -> Reason.TIMED_OUT;
          case THREW -> Reason.THREW;
          case OUT_OF_MEMORY, CRASHED -> Reason.CRASHED;
        };
      }
    }

    public Failure {
      requireNonNull(kind, "kind");
      requireNonNull(detail, "detail");
    }

    /** A call outlasted this limit. */
    public static Failure timedOut(double limitNanos) {
      return timedOut(limitNanos, null);
    }

    /** The same for a set-up or a tear-down, if one is named. */
    public static Failure timedOut(double limitNanos, @Nullable String fixture) {
      return new Failure(
          Kind.TIMED_OUT,
          "did not finish %swithin %s"
              .formatted(
                  fixture == null ? "" : fixture + " ", Words.roughDuration(limitNanos / 1e9)),
          limitNanos);
    }
  }

  public Sample {
    if ((timing == null) == (failure == null) || round < 0 || round > 1_000_000) {
      throw new IllegalArgumentException("a sample needs a round, and a timing or a fault");
    }
    jvmArgs = List.copyOf(jvmArgs);
  }

  /** A call that outlasted its limit, before any fork was started for it. */
  public static Sample timedOut(SubjectId subject, double limitNanos) {
    return new Sample(subject, 0, 0, null, null, Failure.timedOut(limitNanos), List.of());
  }

  public Sample withSubject(SubjectId other) {
    return new Sample(other, round, group, seconds, timing, failure, jvmArgs);
  }

  public Sample withGroup(int other) {
    return new Sample(subject, round, other, seconds, timing, failure, jvmArgs);
  }

  /** The timing of a sample that is known to have one. */
  public ForkTiming requireTiming() {
    return requireNonNull(timing);
  }
}
