package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Has a typical fork show which classes are worth putting in a class-data archive. */
public final class CdsArchiver {
  private CdsArchiver() {}

  /** Makes the archives that the forks of these cases would use, and that are not there yet. */
  public static void archiveFor(List<CaseEvidence> cases, Targets targets, Progress progress) {
    Set<List<?>> seen = new HashSet<>();
    for (CaseEvidence evidence : cases) {
      for (Subject subject : evidence.withoutFailure()) {
        Target empty = targets.of(evidence.raceCase(), subject).emptyHarness();
        if (seen.add(List.of(empty.getClass(), empty.jvm()))) {
          empty
              .archive()
              .filter(archive -> !archive.exists())
              .ifPresent(archive -> create(archive, empty, progress));
        }
      }
    }
  }

  private static void create(CdsArchive archive, Target empty, Progress progress) {
    progress.step("Archiving classes for Java " + empty.jvm().version() + ", once");
    archive.create(
        flag -> {
          try (JvmFork fork = empty.fork(0, 0, List.of(flag))) {
            ForkState state = empty.newState(fork);
            state.runUncounted(1, 1);
            state.end();
          }
        });
  }
}
