package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Sample.Fault;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.List;

/** Decides what follows when a fork ends badly. */
final class Faults {
  private final Slots slots;
  private final int index;
  private final Case on;
  private final Launcher launcher;

  /** For the case at this index. */
  Faults(Slots slots, int index, Launcher launcher) {
    this.slots = slots;
    this.index = index;
    this.on = slots.get(index).saved.on();
    this.launcher = launcher;
  }

  /** Returns true if the race itself was to blame, and the case has started again without that. */
  boolean excuse(List<Subject> group, List<Sample> samples, Pace pace) {
    return (ranOutOfMemory(samples) && growHeap(group, pace)) || separate(group, samples, pace);
  }

  private static boolean ranOutOfMemory(List<Sample> samples) {
    return samples.stream()
        .anyMatch(s -> s.fault() != null && s.fault().kind() == Fault.Kind.OUT_OF_MEMORY);
  }

  /**
   * The heap is only an estimate, so it is grown before a strategy is blamed. Times from two heaps
   * cannot be compared.
   */
  private boolean growHeap(List<Subject> group, Pace pace) {
    long max = launcher.maxHeapBytes(on);
    for (long bytes = requireNonNullElse(on.heapBytes(), max); bytes < max; ) {
      bytes = Math.min(max, 4 * bytes);
      Case larger = on.withHeap(bytes);
      if (!ranOutOfMemory(launcher.fork(larger, group, 0, pace))) {
        startAgain(larger);
        return true;
      }
    }
    return false;
  }

  /** Nor is a subject blamed for what its rivals' forks did to it. */
  private boolean separate(List<Subject> group, List<Sample> samples, Pace pace) {
    for (int i = 0; i < group.size() && group.size() > 1; i++) {
      Fault fault = samples.get(i).fault();
      if (fault != null && launcher.separate(on, group.get(i), pace)) {
        slots.note(
            "Warning: in %s, %s %s beside another fork, but ran alone. So its forks took no turns, and its ranges are wider."
                .formatted(on.title(), group.get(i).id(), fault.detail()));
        startAgain(on);
        return true;
      }
    }
    return false;
  }

  private void startAgain(Case as) {
    slots.update(
        index, e -> new Evidence(as, e.samples().stream().filter(s -> s.fault() != null).toList()));
  }

  /**
   * A JMH benchmark's fault holds for its case alone, and what it means depends on the other build.
   */
  void withdraw(List<Subject> group, List<Sample> samples) {
    for (int i = 0; i < group.size() && !on.ofSuite(); i++) {
      Fault fault = samples.get(i).fault();
      if (fault != null) {
        withdraw(group.get(i), fault);
      }
    }
  }

  /** A call that overruns is more likely slow than stuck if its cross-check came near the limit. */
  private void withdraw(Subject subject, Fault fault) {
    Series series = on.series();
    Long size = on.size();
    Double limit = fault.limitNanos();
    if (size == null
        || limit == null
        || requireNonNullElse(subject.peakNanos(), 0L) <= limit / 10) {
      Reason reason =
          series.threads() > 1 && fault.kind() != Fault.Kind.OUT_OF_MEMORY
              ? Reason.NOT_THREAD_SAFE
              : fault.kind().reason();
      slots.learn(
          Findings.NONE.plus(
              new Rejection(
                  series.problem(),
                  subject.strategy(),
                  subject.id(),
                  reason,
                  null,
                  null,
                  null,
                  fault.detail() + ", while being timed",
                  on.title(),
                  null,
                  launcher.replay(on, subject))));
      return;
    }
    slots.learn(
        Findings.NONE.plus(
            new Skipped(
                series.problem(),
                requireNonNull(series.workload()),
                size,
                subject.id(),
                "one call " + fault.detail(),
                null)));
    for (int i = 0; i < slots.all().size(); i++) {
      Case other = slots.get(i).saved.on();
      if (other.series().equals(series) && requireNonNullElse(other.size(), 0L) > size) {
        slots.update(i, evidence -> evidence.plus(List.of(Sample.timedOut(subject.id(), limit))));
      }
    }
  }
}
