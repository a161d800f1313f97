package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Sample.Failure;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.List;

/**
 * Handles the forks of a case that fail: runs the case again if the harness was to blame, and
 * otherwise records a {@link Fault}.
 */
final class ForkFaultHandler {
  private final RaceState state;
  private final int index;
  private final RaceCase raceCase;
  private final Launcher launcher;

  /** For the case at this index. */
  ForkFaultHandler(RaceState state, int index, Launcher launcher) {
    this.state = state;
    this.index = index;
    this.raceCase = state.get(index).saved.raceCase();
    this.launcher = launcher;
  }

  /** Returns true if the race itself was to blame, and the case has started again without that. */
  boolean restartIfHarnessAtFault(List<Subject> group, List<Sample> samples, TurnPace pace) {
    return (ranOutOfMemory(samples) && growHeap(group, pace)) || restartAlone(group, samples, pace);
  }

  private static boolean ranOutOfMemory(List<Sample> samples) {
    return samples.stream()
        .anyMatch(s -> s.failure() != null && s.failure().kind() == Failure.Kind.OUT_OF_MEMORY);
  }

  /**
   * The heap is only an estimate, so it is grown before a strategy is blamed. Times from two heaps
   * cannot be compared.
   */
  private boolean growHeap(List<Subject> group, TurnPace pace) {
    long max = launcher.maxHeapBytes(raceCase);
    for (long bytes = requireNonNullElse(raceCase.heapBytes(), max); bytes < max; ) {
      bytes = Math.min(max, 4 * bytes);
      RaceCase larger = raceCase.withHeap(bytes);
      if (!ranOutOfMemory(launcher.fork(larger, group, 0, pace))) {
        startAgain(larger);
        return true;
      }
    }
    return false;
  }

  /**
   * A subject that fails only beside another fork, say over a port, is raced alone from then on.
   */
  private boolean restartAlone(List<Subject> group, List<Sample> samples, TurnPace pace) {
    for (int i = 0; i < group.size() && group.size() > 1; i++) {
      Failure failure = samples.get(i).failure();
      if (failure != null && launcher.retryAlone(raceCase, group.get(i), pace)) {
        state.note(
            NoteKind.FORKS_RAN_APART.of(raceCase.title(), group.get(i).id(), failure.detail()));
        startAgain(raceCase);
        return true;
      }
    }
    return false;
  }

  private void startAgain(RaceCase as) {
    state.update(
        index,
        e -> new CaseEvidence(as, e.samples().stream().filter(s -> s.failure() != null).toList()));
  }

  /** Records a fault for each of these forks that failed. */
  void record(List<Subject> group, List<Sample> samples) {
    for (int i = 0; i < group.size(); i++) {
      Failure failure = samples.get(i).failure();
      if (failure != null) {
        Subject subject = group.get(i);
        Fault fault = Fault.ofFork(raceCase, subject, failure, launcher.replay(raceCase, subject));
        state.addFindings(Findings.NONE.plus(fault));
        if (fault.kind() == FaultKind.TOO_SLOW && !fault.onlyThisCase()) {
          skipLargerSizes(Sample.timedOut(subject.id(), requireNonNull(failure.limitNanos())));
        }
      }
    }
  }

  private void skipLargerSizes(Sample timeout) {
    for (int i = 0; i < state.all().size(); i++) {
      RaceCase other = state.get(i).saved.raceCase();
      if (other.series().equals(raceCase.series())
          && requireNonNullElse(other.size(), 0L) > requireNonNull(raceCase.size())) {
        state.update(i, evidence -> evidence.plus(List.of(timeout)));
      }
    }
  }
}
