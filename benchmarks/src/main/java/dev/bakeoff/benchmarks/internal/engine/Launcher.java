package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts forks for the {@link Scheduler}: real JVMs, or in tests a fake with a fake clock. */
public interface Launcher {
  /** What a cross-check found, and the cases that may be raced. */
  record Checked(Findings findings, List<Evidence> cases) {}

  /** One fork of each subject, timed together. The samples are in the order of the subjects. */
  List<Sample> fork(Case on, List<Subject> subjects, int round, Pace pace);

  /** How many forks of this case may be alive at once. */
  int capacity(Case on);

  /** A fork that does all that the others do, except call a strategy. */
  Sample baseline(Case on);

  long maxHeapBytes(Case on);

  /**
   * Cross-checks the subjects of a case at another size.
   *
   * @throws BadInputException if the workload cannot make that size
   */
  Checked checkAt(Case beside, int size);

  /** A command that checks this subject again on these inputs. */
  @Nullable String replay(Case on, Subject subject);
}
