package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.Entrant;
import dev.bakeoff.core.internal.check.Judge.NoAnswer;
import dev.bakeoff.core.internal.check.Judge.Question;
import dev.bakeoff.core.internal.structure.Printer;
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

  final Candidate reference;
  final Judge judge;
  private final List<Candidate> others = new ArrayList<>();
  private final boolean referenceEntered;
  private final Consumer<Failure> onFailure;

  Panel(
      Definition problem,
      List<Entrant> entrants,
      Duration timeout,
      Watch watch,
      Consumer<Failure> onFailure) {
    this.reference = new Candidate(problem.entrant(problem.reference()), problem, watch, timeout);
    this.judge = new Judge(problem, watch);
    this.onFailure = onFailure;
    for (Entrant entrant : entrants) {
      if (!entrant.name().equals(reference.name())) {
        others.add(new Candidate(entrant, problem, watch, timeout));
      }
    }
    this.referenceEntered = others.size() < entrants.size();
  }

  /** The reference, then all that have not failed. */
  List<Candidate> all() {
    return Stream.concat(Stream.of(reference), others.stream()).toList();
  }

  /** Those that were asked for and have not failed. */
  List<Candidate> entered() {
    return referenceEntered ? all() : List.copyOf(others);
  }

  /** The reference's answer to a generated input, on which it has no excuse for throwing. */
  Question ask(Candidate asked, Object input, Origin origin, boolean twice) {
    try {
      return judge.ask(asked, input, origin, twice);
    } catch (NoAnswer e) {
      if (asked != reference) {
        onFailure.accept(Failure.of(asked.name(), Reason.THREW, origin, "threw " + e.getMessage()));
        throw new Spoiled();
      }
      throw Judge.blame(asked, origin, "threw " + e.getMessage());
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
      Candidate asked,
      Predicate<Candidate> chosen,
      boolean twice,
      @Nullable Shrinkable<?> drawn) {
    for (Candidate candidate : List.copyOf(others)) {
      if (candidate == asked || !chosen.test(candidate)) {
        continue;
      }
      Failure failure = judge.examine(candidate, question, twice);
      if (failure == null) {
        candidate.pass(question);
        continue;
      }
      boolean spoiled = judge.isSpoiled(question);
      if (failure.reason() == Reason.WRONG_ANSWER) {
        requireSoundVerdict(question, asked, candidate);
      }
      others.remove(candidate);
      // Reported before shrinking, which may run into a hang.
      onFailure.accept(failure);
      if (drawn != null && failure.reason() != Reason.INCONSISTENT) {
        shrink(drawn, candidate, failure);
      }
      if (spoiled) {
        throw new Spoiled();
      }
    }
  }

  private void requireSoundVerdict(Question question, Candidate asked, Candidate candidate) {
    if (asked != reference) {
      throw new BadInputException(
          "%s and %s disagree on %s, where the reference is too slow to say which is right; raise"
                  .formatted(asked.name(), candidate.name(), question.origin().where())
              + " --timeout or leave this size out");
    }
    if (judge.examine(reference, question, false) != null) {
      throw Judge.blame(
          reference,
          question.origin(),
          "no longer gives its first answer: it keeps state, or something changed the input");
    }
  }

  private void shrink(Shrinkable<?> drawn, Candidate candidate, Failure first) {
    String where = requireNonNull(first.origin()).where() + ", then shrunk";
    Shrinker.shrink(
        drawn,
        input -> {
          var origin = new Origin(Printer.show(input), where, null, null);
          Failure failure = judge.examine(candidate, ask(reference, input, origin, false), false);
          if (failure == null || failure.reason() != first.reason()) {
            return false;
          }
          onFailure.accept(failure);
          return true;
        });
  }
}
