package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.plan.Lineup;
import dev.bakeoff.core.internal.check.Failure;
import dev.bakeoff.core.internal.check.Origin;
import dev.bakeoff.core.internal.check.Watch;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Rejection;
import org.jspecify.annotations.Nullable;

/** Puts a strategy's failure into the form that is saved and shown. */
final class Rejections {
  private Rejections() {}

  static Rejection of(Lineup lineup, Subject subject, Failure failure, @Nullable String replay) {
    Origin origin = failure.origin();
    return new Rejection(
        lineup.name(),
        subject.strategy(),
        subject.id(),
        failure.reason(),
        origin == null || origin.text().isEmpty() ? null : origin.text(),
        failure.expected(),
        failure.actual(),
        failure.detail(),
        origin == null ? null : origin.where(),
        origin == null ? null : origin.record(),
        replay);
  }

  static Failure failure(String strategy, Event.Died died) {
    Watch.Activity during = died.during();
    Origin origin = during != null && strategy.equals(during.strategy()) ? during.origin() : null;
    return Failure.of(strategy, kind(died).reason(), origin, died.detail());
  }

  static Sample.Fault.Kind kind(Event.Died died) {
    return switch (died.cause()) {
      case TIMED_OUT -> Sample.Fault.Kind.TIMED_OUT;
      case OUT_OF_MEMORY -> Sample.Fault.Kind.OUT_OF_MEMORY;
      case EXITED, DID_NOT_START -> Sample.Fault.Kind.CRASHED;
      case THREW -> Sample.Fault.Kind.THREW;
    };
  }
}
