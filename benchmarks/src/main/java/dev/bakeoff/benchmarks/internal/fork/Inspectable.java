package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.profile.StackSampler;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Subject;
import java.util.List;

/** A launcher whose subjects can also run in forks that are not counted, to be looked into. */
public interface Inspectable extends Launcher {
  /** Starts the child that runs this JMH profiler. */
  ChildJvm profile(RaceCase raceCase, Subject subject, String profiler);

  StackSampler.Target target(RaceCase raceCase, Subject subject, List<String> flags);
}
