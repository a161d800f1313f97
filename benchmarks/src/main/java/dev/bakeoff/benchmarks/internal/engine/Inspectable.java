package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Subject;
import java.util.List;

/** A launcher whose subjects can also run in forks that are not counted, to be looked into. */
interface Inspectable extends Launcher {
  /** Starts the child that runs this JMH profiler. */
  ChildJvm profile(RaceCase raceCase, Subject subject, String profiler);

  Sampler.Target target(RaceCase raceCase, Subject subject, List<String> flags);
}
