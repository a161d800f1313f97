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
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
  private final CrossoverSearch crossovers = new CrossoverSearch();
  private final Budget budget;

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

    this.budget = new Budget(planned.plan().budgetSeconds(), planned.admissible(), clock);
  }

  /** Returns the run with its samples, not yet marked as finished. */
  public Run race() {
    boolean suite =
        state.all().stream().anyMatch(scheduled -> scheduled.saved.raceCase().holdsBenchmarks());
    if (suite) {
      progress.step(
          "Racing for about "
              + Words.roughDuration(budget.expectedSeconds())
              + ", if they are quick to set up and to warm");
    } else if (!state.all().isEmpty()) {
      progress.step("Racing with a budget of " + Words.roughDuration(budget.seconds()));
    }
    progress.sampled(snapshot());
    boolean toForecast = suite;
    for (Next next = pick(); next != null; next = pick()) {
      if (toForecast && state.get(next.index).saved.rounds() > 0) {
        toForecast = false;
        progress.step(
            "Each has run once. About "
                + Words.roughDuration(budget.expectedSeconds(state.all()))
                + " more, and longer for close calls");
      }
      round(next.index, next.subjects);
      crossovers.next(state.all()).forEach(this::addCase);
    }
    if (budget.isOverrun()) {
      boolean gate = Question.of(planned.plan()).budgetPolicy().mayExceedBudget();
      state.note(
          NoteKind.OVER_BUDGET.of(
              Words.roughDuration(budget.elapsed()),
              gate
                  ? "a gate always runs enough rounds to see a plain slowdown"
                  : "every strategy is measured at least once"));
    }
    return snapshot();
  }

  private record Next(int index, List<Subject> subjects) {}

  /**
   * Every case first gets enough rounds to be judged once; after that, see {@link
   * ScheduledCase#BY_NEED}.
   */
  private @Nullable Next pick() {
    return IntStream.range(0, state.all().size())
        .mapToObj(i -> new Next(i, budget.subjectsForNextRound(state.get(i))))
        .filter(next -> !next.subjects.isEmpty())
        .min(
            Comparator.comparing(
                next -> state.get(next.index),
                Comparator.<ScheduledCase>comparingInt(
                        s -> s.reachedFirstLook() ? Integer.MAX_VALUE : s.saved.rounds())
                    .thenComparing(ScheduledCase.BY_NEED)))
        .orElse(null);
  }

  private void round(int index, List<Subject> subjects) {
    ScheduledCase scheduled = state.get(index);
    RaceCase raceCase = scheduled.saved.raceCase();

    int round = scheduled.saved.rounds();
    long seed = requireNonNullElse(planned.plan().seed(), 0L) + raceCase.title().hashCode();
    TurnPace pace = scheduled.stoppingRule.pace();
    var faults = new ForkFaultHandler(state, index, launcher);
    int number = 0;
    for (List<Subject> planned :
        RoundOrder.groups(scheduled.admissible, subjects, launcher.capacity(raceCase), seed)) {
      // The leader may have failed in an earlier group.
      List<Subject> group =
          planned.stream().filter(s -> state.get(index).saved.failure(s) == null).toList();
      int place = number++;
      progress.advance(
          budget.elapsed() / budget.seconds(),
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
    if (round == 0 && needsBaseline(state.get(index).admissible)) {
      Sample baseline = launcher.timeEmptyHarness(state.get(index).admissible.raceCase());
      state.update(index, evidence -> evidence.plus(List.of(baseline)));
    }
  }

  private static boolean needsBaseline(CaseEvidence evidence) {
    Series series = evidence.raceCase().series();
    boolean sampled = series.metric().isPercentile();
    return (sampled || List.of("avgt", "thrpt").contains(series.mode()))
        && evidence.measured().stream()
            .flatMap(subject -> evidence.forks(subject.id()).stream())
            .anyMatch(
                fork ->
                    evidence.raceCase().copies()
                        || fork.requireTiming().nanos()
                            < (sampled ? NEAR_TIMER_NANOS : NEAR_OVERHEAD_NANOS));
  }

  private void addCase(CrossoverSearch.Step step) {
    if (!budget.admitsSizeLike(step.upper())) {
      return;
    }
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
