package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Sample.Failure;
import dev.bakeoff.core.internal.run.Series;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.List;

/** Decides what follows when a fork ends badly. */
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
    return (ranOutOfMemory(samples) && growHeap(group, pace)) || separate(group, samples, pace);
  }

  private static boolean ranOutOfMemory(List<Sample> samples) {
    return samples.stream()
        .anyMatch(s -> s.fault() != null && s.fault().kind() == Failure.Kind.OUT_OF_MEMORY);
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

  /** Nor is a subject blamed for what its rivals' forks did to it. */
  private boolean separate(List<Subject> group, List<Sample> samples, TurnPace pace) {
    for (int i = 0; i < group.size() && group.size() > 1; i++) {
      Failure failure = samples.get(i).fault();
      if (failure != null && launcher.separate(raceCase, group.get(i), pace)) {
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
        e -> new CaseEvidence(as, e.samples().stream().filter(s -> s.fault() != null).toList()));
  }

  /**
   * A JMH benchmark's fault holds for its case alone, and what it means depends on the other build.
   */
  void withdraw(List<Subject> group, List<Sample> samples) {
    for (int i = 0; i < group.size() && !raceCase.ofSuite(); i++) {
      Failure failure = samples.get(i).fault();
      if (failure != null) {
        withdraw(group.get(i), failure);
      }
    }
  }

  /** A call that overruns is more likely slow than stuck if its cross-check came near the limit. */
  private void withdraw(Subject subject, Failure failure) {
    Series series = raceCase.series();
    Long size = raceCase.size();
    Double limit = failure.limitNanos();
    if (size == null
        || limit == null
        || requireNonNullElse(subject.peakNanos(), 0L) <= limit / 10) {
      Reason reason =
          series.threads() > 1 && failure.kind() != Failure.Kind.OUT_OF_MEMORY
              ? Reason.NOT_THREAD_SAFE
              : failure.kind().reason();
      state.learn(
          Findings.NONE.plus(
              new Rejection(
                  series.problem(),
                  subject.strategy(),
                  subject.id(),
                  reason,
                  null,
                  null,
                  null,
                  failure.detail() + ", while being timed",
                  raceCase.title(),
                  null,
                  launcher.replay(raceCase, subject))));
      return;
    }
    state.learn(
        Findings.NONE.plus(
            new Skipped(
                series.problem(),
                requireNonNull(series.workload()),
                size,
                subject.id(),
                "one call " + failure.detail(),
                null)));
    for (int i = 0; i < state.all().size(); i++) {
      RaceCase other = state.get(i).saved.raceCase();
      if (other.series().equals(series) && requireNonNullElse(other.size(), 0L) > size) {
        state.update(i, evidence -> evidence.plus(List.of(Sample.timedOut(subject.id(), limit))));
      }
    }
  }
}
