package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.results.Rejection;
import org.jspecify.annotations.Nullable;

/** Puts a strategy's failure into the form that is saved and shown. */
public final class Rejections {
  private Rejections() {}

  static Rejection of(
      Lineup lineup, Subject subject, CheckFailure failure, @Nullable String replay) {
    InputOrigin origin = failure.origin();
    Novelty novelty = origin == null ? null : origin.novelty();
    return new Rejection(
        lineup.name(),
        subject.strategy(),
        subject.id().toString(),
        failure.reason(),
        origin == null || origin.text().isEmpty() ? null : origin.text(),
        failure.expected(),
        failure.actual(),
        failure.detail(),
        origin == null ? null : origin.where(),
        origin == null ? null : origin.record(),
        replay,
        novelty == null ? null : novelty.outside(),
        novelty == null ? null : novelty.accepts());
  }

  static CheckFailure failure(String strategy, Event.Died died) {
    UserCodeMonitor.Activity during = died.during();
    InputOrigin origin =
        during != null && strategy.equals(during.strategy()) ? during.origin() : null;
    return CheckFailure.of(strategy, kind(died).reason(), origin, died.detail());
  }

  public static Sample.Failure.Kind kind(Event.Died died) {
    return switch (died.cause()) {
      case TIMED_OUT -> Sample.Failure.Kind.TIMED_OUT;
      case OUT_OF_MEMORY -> Sample.Failure.Kind.OUT_OF_MEMORY;
      case EXITED, DID_NOT_START -> Sample.Failure.Kind.CRASHED;
      case THREW -> Sample.Failure.Kind.THREW;
    };
  }
}
