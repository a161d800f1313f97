package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Crossovers;
import dev.bakeoff.core.internal.analysis.Pacing;
import dev.bakeoff.core.internal.analysis.RoundOrder;
import dev.bakeoff.core.internal.analysis.StoppingRule;
import dev.bakeoff.core.internal.analysis.Trend;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Sample.Fault;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spends a budget of time on rounds of forks, wherever the next round will teach the most. It knows
 * the world only through a launcher and a clock.
 */
public final class Scheduler {
  private static final double SECONDS_PER_SUBJECT = 2.5;

  /** Enough for two strategies to pass the round from which close calls are made. */
  private static final double MIN_SECONDS = 25;

  /** The default budget grows by this much at most, for sizes that are added near a crossover. */
  private static final double MAX_EXTRA_SECONDS = 18;

  /** Of the default budget, this share may go on sharpening ratios whose verdict is in. */
  private static final double SHARPENING_SHARE = 0.55;

  /** Forks that are slow to warm may stretch it this far, to reach the round for close calls. */
  private static final double MAX_STRETCH = 3;

  /** Above this, the harness's few nanoseconds are too little to be worth a fork. */
  private static final double NEAR_OVERHEAD_NANOS = 30;

  /** A case in the race, with what the rules say of it, worked out once for each round. */
  private static final class Slot {
    final Evidence saved;
    final Evidence admissible;
    final List<Subject> next;
    final double seconds;
    private @Nullable Boolean decided;

    Slot(Evidence saved, Findings findings) {
      this.saved = saved;
      this.admissible = saved.withoutRejected(findings);
      this.next = StoppingRule.next(admissible);
      this.seconds =
          saved.samples().stream().mapToDouble(s -> requireNonNullElse(s.seconds(), 0.0)).sum();
    }

    boolean hasHadALook() {
      return saved.rounds() >= saved.rules().lookAfter(0);
    }

    boolean isDecided() {
      decided = decided == null ? StoppingRule.isDecided(admissible) : decided;
      return decided;
    }

    /** A decided case goes on only to sharpen its ratios, which matters less than a verdict. */
    double weightedSeconds() {
      return isDecided() ? 3 * seconds : seconds;
    }
  }

  private final Run planned;
  private final Launcher launcher;
  private final DoubleSupplier clock;
  private final Progress progress;
  private final List<Slot> slots = new ArrayList<>();
  private final Set<String> triedSizes = new HashSet<>();
  private final boolean budgetIsOurs;
  private final double start;
  private final double firstBudget;
  private double budget;
  private Findings findings;

  /**
   * Starts the budget.
   *
   * @param clock gives seconds from any origin
   */
  public Scheduler(Run planned, Launcher launcher, DoubleSupplier clock, Progress progress) {
    this.planned = planned;
    this.launcher = launcher;
    this.clock = clock;
    this.progress = progress;
    this.findings = planned.findings();
    planned.evidence().forEach(evidence -> slots.add(new Slot(evidence, findings)));
    this.start = clock.getAsDouble();
    this.budgetIsOurs = planned.plan().budgetSeconds() == null;
    int subjects = slots.stream().mapToInt(slot -> slot.admissible.able().size()).sum();
    this.budget =
        requireNonNullElse(
            planned.plan().budgetSeconds(), Math.max(MIN_SECONDS, SECONDS_PER_SUBJECT * subjects));
    this.firstBudget = budget;
  }

  /** Returns the run with its samples, not yet marked as finished. */
  public Run race() {
    if (!slots.isEmpty()) {
      progress.step("Racing with a budget of " + Words.roughly(budget));
    }
    progress.sampled(snapshot());
    for (int next = pick(); next >= 0; next = pick()) {
      round(next);
      narrowCrossovers();
    }
    if (!budgetIsOurs && elapsed() > 1.2 * budget + 1) {
      boolean gate = slots.stream().anyMatch(slot -> slot.saved.on().gates());
      findings =
          findings.plusNote(
              "The race took %s, over its budget, because %s."
                  .formatted(
                      Words.roughly(elapsed()),
                      gate
                          ? "a gate always runs enough rounds to see a plain slowdown"
                          : "every strategy is measured at least once"));
    }
    return snapshot();
  }

  /** Every case gets to its first look; after that, the one that has had the least time is next. */
  private int pick() {
    return IntStream.range(0, slots.size())
        .filter(i -> canRun(slots.get(i)))
        .boxed()
        .min(
            Comparator.comparing(
                slots::get,
                Comparator.<Slot>comparingInt(
                        s -> s.hasHadALook() ? Integer.MAX_VALUE : s.saved.rounds())
                    .thenComparingDouble(Slot::weightedSeconds)))
        .orElse(-1);
  }

  /** A budget that the user set is kept, as far as it can be. Ours bends to what the case needs. */
  private boolean canRun(Slot slot) {
    if (slot.next.isEmpty()) {
      return false;
    } else if (slot.saved.rounds() == 0 || (budgetIsOurs && !slot.hasHadALook())) {
      return true;
    }
    double limit = budget;
    if (budgetIsOurs && slot.saved.rounds() < slot.saved.rules().closeCallRounds()) {
      limit = slot.isDecided() ? SHARPENING_SHARE * budget : MAX_STRETCH * firstBudget;
    }
    return elapsed() + cost(slot.saved, subjects(slot)) <= limit
        || StoppingRule.mustGoOn(slot.admissible);
  }

  /**
   * Once the time for sharpening is spent, an open case goes on only with those that keep it open.
   */
  private List<Subject> subjects(Slot slot) {
    boolean late =
        budgetIsOurs
            && elapsed() > SHARPENING_SHARE * budget
            && slot.hasHadALook()
            && !slot.isDecided();
    List<Subject> needed = late ? StoppingRule.forVerdicts(slot.admissible) : slot.next;
    return needed.isEmpty() ? slot.next : needed;
  }

  private static double cost(Evidence evidence, List<Subject> subjects) {
    return subjects.stream().mapToDouble(evidence::secondsPerFork).sum();
  }

  private void round(int index) {
    Slot slot = slots.get(index);
    Case on = slot.saved.on();
    int round = slot.saved.rounds();
    long seed = requireNonNullElse(planned.plan().seed(), 0L) + on.title().hashCode();
    Pace pace = Pacing.next(slot.admissible);
    int number = 0;
    for (List<Subject> planned :
        RoundOrder.groups(slot.admissible, subjects(slot), launcher.capacity(on), seed)) {
      // The leader may have failed in an earlier group.
      List<Subject> group =
          planned.stream().filter(s -> slots.get(index).saved.fault(s) == null).toList();
      int place = number++;
      progress.advance(elapsed() / budget, "%s, round %d".formatted(on.title(), round + 1));
      List<Sample> samples =
          launcher.fork(on, group, round, pace).stream().map(sample -> sample.in(place)).toList();
      if (ranOutOfMemory(samples) && growHeap(index, group, pace)) {
        return;
      }
      update(index, evidence -> evidence.plus(samples));
      for (int i = 0; i < group.size(); i++) {
        Fault fault = samples.get(i).fault();
        if (fault != null) {
          withdraw(on, group.get(i), fault);
        }
      }
      progress.sampled(snapshot());
    }
    if (round == 0 && needsBaseline(slots.get(index).admissible)) {
      Sample baseline = launcher.baseline(slots.get(index).admissible.on());
      update(index, evidence -> evidence.plus(List.of(baseline)));
    }
  }

  private static boolean ranOutOfMemory(List<Sample> samples) {
    return samples.stream()
        .anyMatch(s -> s.fault() != null && s.fault().kind() == Fault.Kind.OUT_OF_MEMORY);
  }

  /**
   * The heap is only an estimate, so it is grown before a strategy is blamed. Times from two heaps
   * cannot be compared, so the case then starts again.
   */
  private boolean growHeap(int index, List<Subject> group, Pace pace) {
    Case on = slots.get(index).saved.on();
    long max = launcher.maxHeapBytes(on);
    for (long bytes = requireNonNullElse(on.heapBytes(), max); bytes < max; ) {
      bytes = Math.min(max, 4 * bytes);
      Case larger = on.withHeap(bytes);
      if (!ranOutOfMemory(launcher.fork(larger, group, 0, pace))) {
        update(
            index,
            e ->
                new Evidence(larger, e.samples().stream().filter(s -> s.fault() != null).toList()));
        return true;
      }
    }
    return false;
  }

  private static boolean needsBaseline(Evidence evidence) {
    return evidence.measured().stream()
        .flatMap(subject -> evidence.forks(subject.id()).stream())
        .anyMatch(fork -> evidence.on().copies() || fork.timed().nanos() < NEAR_OVERHEAD_NANOS);
  }

  /** A call that overruns is more likely slow than stuck if its cross-check came near the limit. */
  private void withdraw(Case on, Subject subject, Fault fault) {
    Series series = on.series();
    Long size = on.size();
    Double limit = fault.limitNanos();
    if (size == null
        || limit == null
        || requireNonNullElse(subject.peakNanos(), 0L) <= limit / 10) {
      Reason reason =
          switch (fault.kind()) {
            case TIMED_OUT -> Reason.TIMED_OUT;
            case THREW -> Reason.THREW;
            case OUT_OF_MEMORY, CRASHED -> Reason.CRASHED;
          };
      learn(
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
    findings =
        findings.plus(
            new Skipped(
                series.problem(),
                requireNonNull(series.workload()),
                size,
                subject.id(),
                "one call " + fault.detail()));
    for (int i = 0; i < slots.size(); i++) {
      Case other = slots.get(i).saved.on();
      if (other.series().equals(series) && requireNonNullElse(other.size(), 0L) > size) {
        update(i, evidence -> evidence.plus(List.of(Sample.timedOut(subject.id(), limit))));
      }
    }
  }

  private void update(int index, UnaryOperator<Evidence> change) {
    slots.set(index, new Slot(change.apply(slots.get(index).saved), findings));
  }

  private void learn(Findings more) {
    findings = findings.plus(more);
    slots.replaceAll(slot -> new Slot(slot.saved, findings));
  }

  /** Adds a case inside the range of a crossover, once the cases already there have had a look. */
  private void narrowCrossovers() {
    Map<Series, TreeMap<Long, Slot>> bySeries = new LinkedHashMap<>();
    for (Slot slot : slots) {
      Case on = slot.saved.on();
      if (on.size() != null && !on.gates() && !slot.admissible.able().isEmpty()) {
        bySeries.computeIfAbsent(on.series(), series -> new TreeMap<>()).put(on.size(), slot);
      }
    }
    for (TreeMap<Long, Slot> series : bySeries.values()) {
      if (series.size() < 2 || !series.values().stream().allMatch(Slot::hasHadALook)) {
        continue;
      }
      for (Trend trend : Trend.of(series.values().stream().map(slot -> slot.admissible).toList())) {
        for (Crossover crossover : trend.crossovers()) {
          // A case inside the range may yet narrow it, if it is given a few more rounds.
          if (series.subMap(crossover.low(), false, crossover.high(), false).values().stream()
              .allMatch(
                  s -> s.saved.rounds() >= s.saved.rules().closeCallRounds() || s.next.isEmpty())) {
            Evidence upper = requireNonNull(series.get(crossover.high())).admissible;
            Crossovers.nextSize(crossover, series.keySet()).ifPresent(size -> addCase(upper, size));
          }
        }
      }
    }
  }

  private void addCase(Evidence upper, long size) {
    if (!triedSizes.add(upper.on().series().title(size))) {
      return;
    }
    if (budgetIsOurs && budget == firstBudget) {
      budget = Math.max(budget, elapsed()) + MAX_EXTRA_SECONDS;
    }
    if (elapsed() + upper.rules().lookAfter(0) * cost(upper, upper.able()) > budget) {
      return;
    }
    try {
      Launcher.Checked checked = launcher.checkAt(upper.on().with(upper.able()), (int) size);
      checked.cases().forEach(evidence -> slots.add(new Slot(evidence, findings)));
      Findings f = checked.findings();
      learn(new Findings(List.of(), f.rejected(), f.skipped(), List.of(), f.notes()));
    } catch (BadInputException e) {
      // The user never asked for this size, and the workload may only make powers of two.
      findings = findings.plusNote("The crossover could not be narrowed: " + e.getMessage());
    }
  }

  private Run snapshot() {
    return planned.with(findings, slots.stream().map(slot -> slot.saved).toList(), false);
  }

  private double elapsed() {
    return clock.getAsDouble() - start;
  }
}
