package dev.bakeoff.benchmarks.internal;

import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.run.Run;

/** Hears how a long job is going. */
public interface Progress {
  /** Says nothing. */
  Progress SILENT = new Progress() {};

  /** A stage has begun. There are few of these. */
  default void step(String what) {}

  /** The race has run for so many seconds, and is expected to need so many more. */
  default void advance(double seconds, double secondsLeft, String what) {}

  /** What is being done now, where there is no forecast. */
  default void working(String what) {}

  /** The run so far, after every fork. */
  default void sampled(Run run) {}

  /** A counterexample was found, or made smaller. */
  default void failed(CheckFailure failure) {}
}
