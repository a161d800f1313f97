package dev.bakeoff.benchmarks.internal.schedule;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Starts forks for the {@link Scheduler}: real JVMs, or in tests a fake with a fake clock. */
public interface Launcher {
  /** What a cross-check found, and the cases that may be raced. */
  record Checked(Findings findings, List<CaseEvidence> cases) {
    /** With this part of each case, and without those of which nothing is left. */
    public Checked keeping(UnaryOperator<CaseEvidence> part) {
      return new Checked(
          findings,
          cases.stream().map(part).filter(e -> !e.raceCase().subjects().isEmpty()).toList());
    }
  }

  /** One fork of each subject, timed together. The samples are in the order of the subjects. */
  List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace);

  /** How many forks of this case may be alive at once. */
  int capacity(RaceCase raceCase);

  /** A fork that does all that the others do, except call a strategy. */
  Sample timeEmptyHarness(RaceCase raceCase);

  /**
   * Tries a subject that failed among others by itself. Returns true if it then runs; the case's
   * capacity is one from then on.
   */
  boolean retryAlone(RaceCase raceCase, Subject failed, TurnPace pace);

  /** How far the heap of a case that has a fixed one may be grown. */
  long maxHeapBytes(RaceCase raceCase);

  /**
   * Cross-checks the subjects of a case at another size. Only a problem has such sizes.
   *
   * @throws BadInputException if the workload cannot make that size
   */
  Checked checkAt(RaceCase beside, int size);

  /** A command that checks this subject again on these inputs. */
  @Nullable String replay(RaceCase raceCase, Subject subject);
}
