package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.check.Examiner.NoAnswer;
import dev.bakeoff.core.internal.check.Examiner.Question;
import dev.bakeoff.core.internal.edge.Choices;
import dev.bakeoff.core.internal.edge.Padding;
import dev.bakeoff.core.internal.structure.Printer;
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

/** The strategies still in a cross-check. It puts each input to all of them. */
final class Panel {
  /** A strategy changed an input that may be shared, so nothing more in this JVM can be trusted. */
  static final class Spoiled extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** An input that reads no longer than this is small enough. */
  private static final int SHORT_TEXT = 16;

  final StrategyCheck reference;
  final Examiner examiner;
  private final Definition problem;
  private final CheckPlan plan;
  private final List<StrategyCheck> others = new ArrayList<>();
  private final boolean referenceEntered;
  private final Consumer<Failure> onFailure;

  Panel(
      Definition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Watch watch,
      Consumer<Failure> onFailure) {
    Duration timeout = plan.timeout();
    this.problem = problem;
    this.plan = plan;
    this.reference =
        new StrategyCheck(problem.strategy(problem.reference()), problem, watch, timeout);
    this.examiner = new Examiner(problem, watch);
    this.onFailure = onFailure;
    for (StrategyCode code : strategies) {
      if (!code.name().equals(reference.name())) {
        others.add(new StrategyCheck(code, problem, watch, timeout));
      }
    }
    this.referenceEntered = others.size() < strategies.size();
  }

  /** The reference, then all that have not failed. */
  List<StrategyCheck> all() {
    return Stream.concat(Stream.of(reference), others.stream()).toList();
  }

  List<StrategyCheck> others() {
    return List.copyOf(others);
  }

  /** Whether it is meant for these inputs, and not known to be too slow for them. */
  boolean runs(StrategyCheck check, InputSet set) {
    return check.code.info().sizes().hold(set.size()) && !plan.excludes(check.name(), set);
  }

  /** Of those that were asked for and have not failed, the ones that run these inputs. */
  List<StrategyCheck> able(InputSet set) {
    return entered().stream().filter(check -> runs(check, set)).toList();
  }

  /** Whose answers count as right on these inputs, which someone must be able to run. */
  StrategyCheck judge(InputSet set, Consumer<String> notes) {
    if (runs(reference, set)) {
      return reference;
    }
    StrategyCheck other = able(set).get(0);
    notes.accept(
        "The reference is %s for %s, so the others were only checked against %s there."
            .formatted(
                plan.excludes(reference.name(), set) ? "too slow" : "not meant",
                set,
                other.name()));
    return other;
  }

  Set<String> usingUp() {
    return entered().stream()
        .filter(check -> problem.freshState() || check.wear != null)
        .map(StrategyCheck::name)
        .collect(Collectors.toSet());
  }

  void drop(StrategyCheck check, Failure failure) {
    others.remove(check);
    onFailure.accept(failure);
  }

  /** Those that were asked for and have not failed. */
  List<StrategyCheck> entered() {
    return referenceEntered ? all() : List.copyOf(others);
  }

  /** The reference's answer to a generated input, on which it has no excuse for throwing. */
  Question ask(StrategyCheck asked, Object input, Origin origin, boolean twice) {
    try {
      return examiner.ask(asked, input, origin, twice);
    } catch (NoAnswer e) {
      if (asked != reference) {
        onFailure.accept(Failure.of(asked.name(), Reason.THREW, origin, "threw " + e.getMessage()));
        throw new Spoiled();
      }
      throw Examiner.blame(asked, origin, "threw " + e.getMessage());
    }
  }

  /** Puts ever smaller inputs to a test, which passes those on which a strategy still fails. */
  interface Shrinking {
    Shrinking NONE = stillFails -> {};

    void run(Predicate<Object> stillFails);
  }

  /** Examines the chosen strategies, and drops those that fail. */
  void examine(
      Question question, Predicate<StrategyCheck> chosen, boolean twice, Shrinking shrinking) {
    for (StrategyCheck check : others()) {
      if (check == question.asked() || !chosen.test(check)) {
        continue;
      }
      Failure failure = examiner.examine(check, question, twice);
      if (failure == null) {
        check.passed++;
        continue;
      }
      boolean spoiled =
          failure.reason() == Reason.CHANGED_INPUT || question.imprint().change() != null;
      if (failure.reason() == Reason.WRONG_ANSWER) {
        requireSoundVerdict(question, check);
      }
      // Reported before shrinking, which may run into a hang.
      drop(check, failure);
      // One that needs a certain size would fail on smaller inputs for another reason.
      if (failure.reason() != Reason.INCONSISTENT
          && question.asked() == reference
          && check.code.info().sizes().from() == 0) {
        shrink(shrinking, check, failure, question.input());
      }
      if (spoiled) {
        throw new Spoiled();
      }
    }
  }

  private void requireSoundVerdict(Question question, StrategyCheck check) {
    StrategyCheck asked = question.asked();
    if (asked != reference) {
      throw new BadInputException(
          "%s and %s disagree on %s, where the reference does not run to say which is right; raise"
                  .formatted(asked.name(), check.name(), question.origin().where())
              + " --timeout or leave this size out");
    }
    if (examiner.examine(reference, question, false) != null) {
      throw Examiner.blame(
          reference,
          question.origin(),
          "no longer gives its first answer: it keeps state, or something changed the input");
    }
  }

  private void shrink(Shrinking shrinking, StrategyCheck check, Failure first, Object failedOn) {
    record Found(Object input, Failure failure) {}
    var smallest = new AtomicReference<Found>();
    Predicate<Object> stillFails =
        input -> {
          Failure failure = failsAgain(check, input, first);
          if (failure != null) {
            onFailure.accept(failure);
            smallest.set(new Found(input, failure));
          }
          return failure != null;
        };
    shrinking.run(stillFails);
    if ((smallest.get() == null ? failedOn : smallest.get().input) instanceof Script script) {
      script.shrink(stillFails);
    }
    Found found = smallest.get();
    if (found != null && first.reason() == Reason.WRONG_ANSWER) {
      // The length may be a precondition, so both answers must stay as they are for this to be the
      // same fault.
      Padding.cutFrom(found.input)
          .map(input -> failsAgain(check, input, first))
          .filter(
              f ->
                  Objects.equals(f.expected(), found.failure.expected())
                      && Objects.equals(f.actual(), found.failure.actual()))
          .ifPresent(onFailure);
    }
  }

  /** Null unless it fails on this input for the same reason. */
  private @Nullable Failure failsAgain(StrategyCheck check, Object input, Failure first) {
    Origin start = requireNonNull(first.origin());
    var origin =
        new Origin(Printer.show(input), start.where() + ", then shrunk", start.set(), null);
    try {
      Failure failure =
          problem.allows(input)
              ? examiner.examine(check, examiner.ask(reference, input, origin, false), false)
              : null;
      return failure != null && failure.reason() == first.reason() ? failure : null;
    } catch (NoAnswer | RuntimeException e) {
      return null;
    }
  }

  /** For an input of a workload. */
  Shrinking shrinking(InputSet set, int index, Origin origin) {
    return origin.text().length() <= SHORT_TEXT
        ? Shrinking.NONE
        : stillFails -> set.shrink(problem, plan.seed(), index, Choices::plain, stillFails);
  }
}
