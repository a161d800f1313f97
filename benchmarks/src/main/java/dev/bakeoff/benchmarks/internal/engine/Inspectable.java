package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.List;

/** A launcher whose subjects can also run in forks that are not counted, to be looked into. */
interface Inspectable extends Launcher {
  /** Starts the child that runs this JMH profiler. */
  ChildJvm profile(Case on, Subject subject, String profiler);

  Sampler.Target target(Case on, Subject subject, List<String> flags);
}
