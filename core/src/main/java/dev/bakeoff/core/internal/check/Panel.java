package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.check.Examiner.NoAnswer;
import dev.bakeoff.core.internal.check.Examiner.Question;
import dev.bakeoff.core.internal.structure.Printer;
import dev.bakeoff.core.results.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;

/** The strategies still in a cross-check. It puts each input to all of them. */
final class Panel {
  /** A strategy changed an input that may be shared, so nothing more in this JVM can be trusted. */
  static final class Spoiled extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final StrategyCheck reference;
  final Examiner examiner;
  private final List<StrategyCheck> others = new ArrayList<>();
  private final boolean referenceEntered;
  private final Consumer<Failure> onFailure;

  Panel(
      Definition problem,
      List<StrategyCode> strategies,
      Duration timeout,
      Watch watch,
      Consumer<Failure> onFailure) {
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

  /**
   * Examines the chosen strategies, and drops those that fail.
   *
   * @param asked who gave the expected answer: the reference, unless it is too slow here
   * @param drawn where jqwik made the input, its means of shrinking it
   */
  void examine(
      Question question,
      StrategyCheck asked,
      Predicate<StrategyCheck> chosen,
      boolean twice,
      @Nullable Shrinkable<?> drawn) {
    for (StrategyCheck check : List.copyOf(others)) {
      if (check == asked || !chosen.test(check)) {
        continue;
      }
      Failure failure = examiner.examine(check, question, twice);
      if (failure == null) {
        check.pass(question);
        continue;
      }
      boolean spoiled = examiner.isSpoiled(question);
      if (failure.reason() == Reason.WRONG_ANSWER) {
        requireSoundVerdict(question, asked, check);
      }
      others.remove(check);
      // Reported before shrinking, which may run into a hang.
      onFailure.accept(failure);
      if (drawn != null && failure.reason() != Reason.INCONSISTENT) {
        shrink(drawn, check, failure);
      }
      if (spoiled) {
        throw new Spoiled();
      }
    }
  }

  private void requireSoundVerdict(Question question, StrategyCheck asked, StrategyCheck check) {
    if (asked != reference) {
      throw new BadInputException(
          "%s and %s disagree on %s, where the reference is too slow to say which is right; raise"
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

  private void shrink(Shrinkable<?> drawn, StrategyCheck check, Failure first) {
    String where = requireNonNull(first.origin()).where() + ", then shrunk";
    Shrinker.shrink(
        drawn,
        input -> {
          var origin = new Origin(Printer.show(input), where, null, null);
          Failure failure = examiner.examine(check, ask(reference, input, origin, false), false);
          if (failure == null || failure.reason() != first.reason()) {
            return false;
          }
          onFailure.accept(failure);
          return true;
        });
  }
}
