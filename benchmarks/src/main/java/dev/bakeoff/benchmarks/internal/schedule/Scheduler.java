package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Question;
import dev.bakeoff.core.internal.question.RoundOrder;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.text.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Spends a budget of time on rounds of forks, wherever the next round will teach the most. It knows
 * the world only through a launcher and a clock.
 */
public final class Scheduler {

  /** Above this, the harness's few nanoseconds are too little to be worth a fork. */
  private static final double NEAR_OVERHEAD_NANOS = 30;

  /** The same for a timer around each call. */
  private static final double NEAR_TIMER_NANOS = 2_000;

  private final Run planned;
  private final Launcher launcher;

  private final Progress progress;
  private final RaceState state;
  private final CrossoverSearch crossovers;
  private final Budget budget;

  /** The cases that were said to go past the limit. */
  private final Set<Integer> pursued = new HashSet<>();

  /**
   * Starts the budget.
   *
   * @param clock gives seconds from any origin
   */
  public Scheduler(Run planned, Launcher launcher, DoubleSupplier clock, Progress progress) {
    this.planned = planned;
    this.launcher = launcher;

    this.progress = progress;
    this.state = new RaceState(planned);

    this.crossovers = new CrossoverSearch(planned.plan().budgetSeconds() == null);
    this.budget =
        new Budget(
            planned.plan().budgetSeconds(),
            state.all().stream().mapToDouble(scheduled -> scheduled.seconds).sum(),
            clock);
  }

  /** Returns the run with its samples, not yet marked as finished. */
  public Run race() {
    if (state.all().stream()
        .anyMatch(scheduled -> scheduled.saved.rounds() == 0 && !scheduled.next.isEmpty())) {
      progress.step("Running each once, to see how long the race will take");
    }
    progress.sampled(snapshot());
    raceWhile(scheduled -> scheduled.saved.rounds() == 0);
    budget.fix(state.all());
    if (state.all().stream().anyMatch(scheduled -> budget.admits(scheduled, 0))) {
      progress.step(forecast());
    }
    raceWhile(scheduled -> true);
    if (budget.isOverrun()) {
      boolean gate = Question.of(planned.plan()).mayExceedBudget();
      state.note(
          NoteKind.OVER_BUDGET.of(
              Words.roughDuration(budget.elapsed()),
              gate
                  ? "a gate always runs enough rounds to see a plain slowdown"
                  : "every strategy is measured at least once"));
    }
    return snapshot();
  }

  private String forecast() {
    String least = Words.roughDuration(budget.leastSecondsLeft(state.all()));
    String most = Words.roughDuration(budget.mostSecondsLeft(state.all()));
    return least.equals(most) || budget.leastSecondsLeft(state.all()) < 1
        ? "Racing for up to %s more".formatted(most)
        : "Racing for at least %s more, and up to %s while ranges are wide".formatted(least, most);
  }

  private void raceWhile(Predicate<ScheduledCase> eligible) {
    while (true) {
      double reserved = budget.leastSecondsLeft(state.all());
      Optional<Integer> next =
          IntStream.range(0, state.all().size())
              .filter(i -> eligible.test(state.get(i)) && budget.admits(state.get(i), reserved))
              .boxed()
              .min(Comparator.comparing(state::get, ScheduledCase.BY_NEED));
      if (next.isEmpty()) {
        return;
      }
      ScheduledCase scheduled = state.get(next.get());
      if (scheduled.hasLikelyRegression && budget.isSpentBy(scheduled) && pursued.add(next.get())) {
        progress.step(
            "%s looks slower, so it goes on until that is settled, for %s at most"
                .formatted(
                    scheduled.saved.raceCase().title(),
                    Words.roughDuration(budget.mostSecondsToPursue(scheduled))));
      }
      round(next.get());
      crossovers.next(state.all()).forEach(this::addCase);
    }
  }

  private void round(int index) {
    ScheduledCase scheduled = state.get(index);
    RaceCase raceCase = scheduled.saved.raceCase();

    int round = scheduled.saved.rounds();
    long seed = requireNonNullElse(planned.plan().seed(), 0L) + raceCase.title().hashCode();
    TurnPace pace = TurnPace.establishedBy(scheduled.saved.samples());
    var faults = new ForkFaultHandler(state, index, launcher);
    int number = 0;
    for (List<Subject> planned :
        RoundOrder.groups(
            scheduled.admissible, scheduled.next, launcher.capacity(raceCase), seed)) {
      // The leader may have failed in an earlier group.
      List<Subject> group =
          planned.stream().filter(s -> state.get(index).saved.failure(s) == null).toList();
      int place = number++;
      progress.advance(
          budget.elapsed(),
          budget.likelySecondsLeft(state.all()),
          "%s, round %d".formatted(raceCase.title(), round + 1));
      List<Sample> samples =
          launcher.fork(raceCase, group, round, pace).stream()
              .map(sample -> sample.withGroup(place))
              .toList();
      if (faults.restartIfHarnessAtFault(group, samples, pace)) {
        return;
      }
      state.update(index, evidence -> evidence.plus(samples));
      faults.record(group, samples);
      progress.sampled(snapshot());
    }
    if (needsBaseline(state.get(index).admissible)) {
      Sample baseline = launcher.timeEmptyHarness(state.get(index).admissible.raceCase());
      state.update(index, evidence -> evidence.plus(List.of(baseline)));
    }
  }

  private static boolean needsBaseline(CaseEvidence evidence) {
    Series series = evidence.raceCase().series();
    boolean sampled = series.metric().isPercentile();
    return (sampled || List.of("avgt", "thrpt").contains(series.mode()))
        && evidence.samples().stream().allMatch(sample -> sample.subject() != null)
        && evidence.measured().stream()
            .flatMap(subject -> evidence.forks(subject.id()).stream())
            .anyMatch(
                fork ->
                    evidence.raceCase().copies()
                        || fork.requireTiming().nanos()
                            < (sampled ? NEAR_TIMER_NANOS : NEAR_OVERHEAD_NANOS));
  }

  private void addCase(CrossoverSearch.Step step) {
    if (!budget.admitsSizeLike(step.upper(), state.all())) {
      return;
    }
    progress.step("Adding size %s, to narrow a crossover".formatted(Words.count(step.size())));
    try {
      CaseEvidence upper = step.upper().admissible;
      Launcher.Checked checked =
          launcher.checkAt(upper.raceCase().with(upper.withoutFailure()), (int) step.size());
      checked.cases().forEach(state::add);
      Findings f = checked.findings();
      state.addFindings(Findings.NONE.plusFaults(f.faults()).plusNotes(f.notes()));
    } catch (BadInputException e) {
      // The user never asked for this size, and the workload may only make powers of two.
      state.note(NoteKind.CROSSOVER_NOT_NARROWED.of(e.getMessage()));
    }
  }

  private Run snapshot() {
    return planned.with(
        state.findings(), state.all().stream().map(scheduled -> scheduled.saved).toList(), false);
  }
}
