package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer.ReferenceAnswer;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.NumberedInput;
import dev.bakeoff.core.internal.check.inputs.SmallInputs;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.DistinctValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The first half of a cross-check: inputs chosen to make a counterexample easy to read. */
final class SmallInputCheck {
  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final StrategyPanel panel;
  private final UserCodeMonitor monitor;
  private final Consumer<Note> notes;
  private final SmallInputs inputs;

  SmallInputCheck(
      ProblemDefinition problem,
      CheckPlan plan,
      StrategyPanel panel,
      UserCodeMonitor monitor,
      Consumer<Note> notes) {
    this.notes = notes;
    this.problem = problem;
    this.plan = plan;
    this.panel = panel;
    this.monitor = monitor;
    this.inputs = new SmallInputs(problem, plan.seed(), monitor);
  }

  void run() {
    var sharedState = new SharedStateDetector(problem, plan, panel, monitor);
    sharedState.runBeforeReference();
    // A reference that misses a known answer must not get to reject anyone.
    for (int i = 0; i < problem.examples().size(); i++) {
      panel.examiner.requireKnownAnswer(
          panel.reference, example(i), problem.examples().get(i).expected());
    }
    panel.reference.passed = 0; // The examples are counted below, with everyone else's.
    if (panel.reference.takesAnySize()) {
      panel.all().forEach(CheckedStrategy::resetStats);
      inputs.forEachDraw(0, this::tryDraw);
    }
    problem.workloads().forEach(this::tryWorkload);
    for (int i = 0; i < problem.examples().size(); i++) {
      panel.examine(example(i), CheckedStrategy::takesAnySize, true, StrategyPanel.Shrinking.NONE);
    }
    sharedState.runAfterSmallInputs();
  }

  private ReferenceAnswer example(int index) {
    NumberedInput example = inputs.example(index);
    return panel.ask(panel.reference, example.value(), example.origin(), true);
  }

  private boolean tryDraw(NumberedInput drawn) {
    if (anyHasTime()) {
      panel.examine(
          panel.ask(panel.reference, drawn.value(), drawn.origin(), true),
          check -> hasTime(check) && check.takesAnySize(),
          true,
          drawn.shrinking()::accept);
    }
    return anyHasTime();
  }

  private void tryWorkload(ProblemDefinition.Generator workload) {
    panel.all().forEach(CheckedStrategy::resetStats);
    Map<InputSet, DistinctValues> seen = new HashMap<>();
    List<Note> throwing = new ArrayList<>();
    inputs.forEachOfWorkload(
        workload.name(),
        0,
        set -> anyHasTime() && panel.runs(panel.reference, set),
        input -> {
          InputSet set = requireNonNull(input.origin().set());
          int index = requireNonNull(input.origin().index());
          if (seen.computeIfAbsent(set, unused -> new DistinctValues())
              .add(
                  input.value(),
                  () ->
                      set.tryToGenerate(problem, plan.seed(), index, monitor)
                          .orElseGet(Object::new))) {
            tryInput(input, set).ifPresent(throwing::add);
          }
          return true;
        });
    throwing.stream().findFirst().ifPresent(notes);
  }

  /**
   * Returns a note if the reference threw. The inputs that are raced come later, and get no such
   * grace.
   */
  private Optional<Note> tryInput(NumberedInput input, InputSet set) {
    InputOrigin origin = input.origin();
    try {
      panel.examine(
          panel.examiner.ask(panel.reference, input.value(), origin, true),
          check -> hasTime(check) && panel.runs(check, set),
          true,
          panel.shrinking(set, requireNonNull(origin.index()), origin));
      return Optional.empty();
    } catch (StrategyExaminer.ReferenceThrew e) {
      if (set.size() == null || set.size() >= problem.sizes().get(0)) {
        throw StrategyExaminer.referenceFault(panel.reference, origin, "threw " + e.getMessage());
      }
      return Optional.of(
          NoteKind.REFERENCE_THREW_ON_SMALL_INPUT.of(origin.text(), set, e.getMessage()));
    }
  }

  private boolean anyHasTime() {
    return hasTime(panel.reference)
        && panel.remaining().stream().anyMatch(SmallInputCheck::hasTime);
  }

  private static boolean hasTime(CheckedStrategy check) {
    return check.stats.nanos < SmallInputs.ALLOWANCE.toNanos();
  }
}
