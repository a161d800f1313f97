package dev.bakeoff.core.internal.check.answers;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer.ReferenceAnswer;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer.ReferenceThrew;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.InputTreeShrinking;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.results.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The strategies of a cross-check. Runs them on each input, drops those that fail, and shrinks
 * their counterexamples.
 */
public final class StrategyPanel {
  /** A strategy changed an input that may be shared, so nothing more in this JVM can be trusted. */
  public static final class InputsCorrupted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** An input that prints in no more characters than this is not shrunk. */
  private static final int SHORT_TEXT = 16;

  public final CheckedStrategy reference;
  public final StrategyExaminer examiner;
  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final List<CheckedStrategy> rivals = new ArrayList<>();
  private final boolean referenceIsRaced;
  private final Consumer<CheckFailure> onFailure;

  public StrategyPanel(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor,
      Consumer<CheckFailure> onFailure) {
    Duration timeout = plan.timeout();
    this.problem = problem;
    this.plan = plan;
    this.reference =
        new CheckedStrategy(problem.strategy(problem.reference()), problem, monitor, timeout);
    this.examiner = new StrategyExaminer(problem, monitor);
    this.onFailure = onFailure;
    for (StrategyCode code : strategies) {
      if (!code.name().equals(reference.name())) {
        rivals.add(new CheckedStrategy(code, problem, monitor, timeout));
      }
    }
    this.referenceIsRaced = rivals.size() < strategies.size();
  }

  /** The reference, then all that have not failed. */
  public List<CheckedStrategy> all() {
    return Stream.concat(Stream.of(reference), rivals.stream()).toList();
  }

  public List<CheckedStrategy> rivals() {
    return List.copyOf(rivals);
  }

  /** Whether it is meant for these inputs, and not known to be too slow for them. */
  public boolean runs(CheckedStrategy check, InputSet set) {
    return check.code.info().sizes().hold(set.size()) && !plan.excludes(check.name(), set);
  }

  /** Of those that were asked for and have not failed, the ones that run these inputs. */
  public List<CheckedStrategy> runnersOf(InputSet set) {
    return remaining().stream().filter(check -> runs(check, set)).toList();
  }

  /**
   * The strategy whose answers count as right on these inputs: the reference, or the first rival if
   * it cannot run them.
   */
  public CheckedStrategy referenceFor(InputSet set, Consumer<Note> notes) {
    if (runs(reference, set)) {
      return reference;
    }
    CheckedStrategy other = runnersOf(set).get(0);
    notes.accept(
        NoteKind.OTHER_REFERENCE.of(
            plan.excludes(reference.name(), set) ? "too slow" : "not meant", set, other.name()));
    return other;
  }

  public Set<String> consumingState() {
    return remaining().stream()
        .filter(check -> problem.freshState() || check.reuseSymptom != null || check.changesInput)
        .map(CheckedStrategy::name)
        .collect(Collectors.toSet());
  }

  public void drop(CheckedStrategy check, CheckFailure failure) {
    rivals.remove(check);
    onFailure.accept(failure);
  }

  /** Those that were asked for and have not failed. */
  public List<CheckedStrategy> remaining() {
    return referenceIsRaced ? all() : List.copyOf(rivals);
  }

  /**
   * Gets the right answer to a generated input. If the reference throws, the problem is at fault.
   */
  public ReferenceAnswer ask(
      CheckedStrategy asked, Object input, InputOrigin origin, boolean twice) {
    try {
      return examiner.ask(asked, input, origin, twice);
    } catch (ReferenceThrew e) {
      if (asked != reference) {
        onFailure.accept(CheckFailure.threw(asked.name(), origin, e.thrown));
        throw new InputsCorrupted();
      }
      throw StrategyExaminer.referenceFault(asked, origin, "threw " + e.getMessage());
    }
  }

  /** Puts ever smaller inputs to a test, which passes those on which a strategy still fails. */
  public interface Shrinking {
    Shrinking NONE = stillFails -> {};

    void run(Predicate<Object> stillFails);
  }

  /** Examines the chosen strategies, and drops those that fail. */
  public void examine(
      ReferenceAnswer referenceAnswer,
      Predicate<CheckedStrategy> chosen,
      boolean twice,
      Shrinking shrinking) {
    for (CheckedStrategy check : rivals()) {
      if (check == referenceAnswer.answeredBy() || !chosen.test(check)) {
        continue;
      }
      CheckFailure failure = examiner.examine(check, referenceAnswer, twice);
      if (failure == null) {
        check.passed++;
        continue;
      }
      boolean spoiled =
          failure.reason() == Reason.CHANGED_INPUT
              || referenceAnswer.inputBefore().change() != null;
      if (failure.reason() == Reason.WRONG_ANSWER) {
        requireReliableReference(referenceAnswer, check);
      }
      // Reported before shrinking, which may run into a hang.
      drop(check, failure);
      // One that needs a certain size would fail on smaller inputs for another reason.
      if (failure.reason() != Reason.INCONSISTENT
          && referenceAnswer.answeredBy() == reference
          && check.code.info().sizes().from() == 0) {
        shrink(shrinking, check, failure, referenceAnswer.input());
      }
      if (spoiled) {
        throw new InputsCorrupted();
      }
    }
  }

  private void requireReliableReference(ReferenceAnswer referenceAnswer, CheckedStrategy check) {
    CheckedStrategy asked = referenceAnswer.answeredBy();
    if (asked != reference) {
      throw new BadInputException(
          "%s and %s disagree on %s, where the reference does not run to say which is right; raise"
                  .formatted(asked.name(), check.name(), referenceAnswer.origin().where())
              + " --timeout or leave this size out");
    }
    if (examiner.examine(reference, referenceAnswer, false) != null) {
      throw StrategyExaminer.referenceFault(
          reference,
          referenceAnswer.origin(),
          "no longer gives its first answer: it keeps state, or something changed the input");
    }
  }

  private void shrink(
      Shrinking shrinking, CheckedStrategy check, CheckFailure first, Object failedOn) {
    record Found(Object input, CheckFailure failure) {}
    var smallest = new AtomicReference<Found>();
    Predicate<Object> stillFails =
        input -> {
          CheckFailure failure = failsAgain(check, input, first);
          if (failure != null) {
            onFailure.accept(failure);
            smallest.set(new Found(input, failure));
          }
          return failure != null;
        };
    shrinking.run(stillFails);
    if ((smallest.get() == null ? failedOn : smallest.get().input)
        instanceof OperationSequence script) {
      script.shrink(reference.monitor.shrinkBudget(), stillFails);
    }
    Found found = smallest.get();
    if (found != null && first.reason() == Reason.WRONG_ANSWER) {
      // The length may be a precondition, so both answers must stay as they are for this to be the
      // same fault.
      InputTreeShrinking.cutPadding(
          found.input,
          input -> {
            CheckFailure again = failsAgain(check, input, first);
            boolean same =
                again != null
                    && Objects.equals(again.expected(), found.failure.expected())
                    && Objects.equals(again.actual(), found.failure.actual());
            if (same) {
              onFailure.accept(again);
            }
            return same;
          });
    }
  }

  /** Null unless it fails on this input for the same reason. */
  private @Nullable CheckFailure failsAgain(
      CheckedStrategy check, Object input, CheckFailure first) {
    InputOrigin origin = requireNonNull(first.origin()).shrunkTo(input);
    try {
      CheckFailure failure =
          problem.allows(input)
              ? examiner.examine(check, examiner.ask(reference, input, origin, false), false)
              : null;
      return failure != null && failure.reason() == first.reason() ? failure : null;
    } catch (ReferenceThrew | RuntimeException e) {
      return null;
    }
  }

  /** How to shrink an input that a workload made. */
  public Shrinking shrinking(InputSet set, int index, InputOrigin origin) {
    return origin.text().length() <= SHORT_TEXT
        ? Shrinking.NONE
        : stillFails ->
            set.shrink(problem, plan.seed(), index, reference.monitor.shrinkBudget(), stillFails);
  }
}
