package dev.bakeoff.core.internal.question;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.SequentialTest;
import dev.bakeoff.core.results.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Is the new build slower than the old one? Each row is held against its old self. */
public record GateQuestion(Strictness strictness) implements Question {
  /** Most changes are none, which is a close call. */
  @Override
  public int plannedRounds() {
    return SequentialTest.CLOSE_CALL_ROUNDS;
  }

  @Override
  public boolean mayExceedBudget() {
    return true;
  }

  @Override
  public List<Ruling> rule(CaseEvidence evidence) {
    return Stream.concat(
            BuildChanges.rulings(evidence).stream(),
            BuildChanges.allocationRulings(evidence).stream())
        .toList();
  }

  /** A group for each row, with its two builds. */
  @Override
  public List<List<Subject>> groups(
      CaseEvidence evidence, List<Subject> order, int capacity, long seed) {
    return List.copyOf(
        order.stream()
            .collect(Collectors.groupingBy(Subject::name, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** Where there is nothing to hold a subject against, one fork shows whether it runs. */
  @Override
  public int leastRounds(CaseEvidence evidence) {
    return !evidence.raceCase().holdsRivals() && evidence.withoutFailure().size() < 2
        ? 1
        : SequentialTest.FIRST_VERDICT_ROUNDS;
  }

  /** A change may pass before there are enough rounds to call it an improvement. */
  @Override
  public boolean wantsMoreOf(Ruling ruling, List<Ruling> all) {
    boolean mayBeAGain =
        ruling.outcome() == Ruling.Outcome.WITHIN
            && ruling.forks() < SequentialTest.CLOSE_CALL_ROUNDS
            && requireNonNullElse(ruling.ratio(), 1.0) * (1 + ruling.contrast().threshold()) < 1;
    return mayBeAGain || StoppingRule.isRough(ruling, StoppingRule.SHARP_REACH);
  }

  @Override
  public List<Ruling> suspects(List<Ruling> rulings, double factor) {
    return rulings.stream()
        .filter(
            r ->
                r.isOpen()
                    && requireNonNullElse(r.ratio(), 0.0) > (1 + r.contrast().threshold()) * factor)
        .toList();
  }

  @Override
  public boolean seeksCrossovers() {
    return false;
  }

  @Override
  public boolean isUnanswered(RunOutcome outcome) {
    return outcome.faults(FaultOutcome.REJECTED, FaultOutcome.MENDED).isEmpty()
        && outcome.changes().stream().noneMatch(BuildChanges.Line::isCompared);
  }

  @Override
  public Conclusion conclude(RunOutcome outcome) {
    if (isUnanswered(outcome)) {
      return new Conclusion(
          Conclusion.Kind.BAD_INPUT,
          outcome.lostABenchmark()
              ? "no benchmark could be compared"
              : "nothing was compared: old and new have no strategy, workload and size in common with a time for both");
    }
    return Conclusion.failingIf(
        outcome.hasFailingFault(strictness)
            || failsForWantOfComparison(outcome)
            || outcome.changes().stream().anyMatch(BuildChanges.Line::allocatesTooMuch)
            || (strictness != Strictness.NEVER && outcome.has(Change.Kind.REGRESSED))
            || (strictness == Strictness.FAIL_IF_UNRESOLVED
                && outcome.has(Change.Kind.UNRESOLVED)));
  }

  /** Whether {@code --fail-unresolved} fails it because times or answers were not compared. */
  public boolean failsForWantOfComparison(RunOutcome outcome) {
    boolean onlyMended =
        !outcome.faults(FaultOutcome.MENDED).isEmpty()
            && outcome.changes().stream().noneMatch(BuildChanges.Line::isCompared);
    return FaultOutcome.NOT_COMPARED.fails(strictness)
        && (onlyMended
            || outcome.answersLeftOut()
            || outcome.changes().stream().anyMatch(BuildChanges.Line::lacksBytes)
            || !outcome.faults(FaultOutcome.NOT_COMPARED).isEmpty());
  }
}
