package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.Difference;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares an answer with the reference's, by content or by the problem's equivalence, and
 * describes the difference.
 */
public final class AnswerComparator {
  private final ProblemDefinition problem;
  private final UserCodeMonitor monitor;

  public AnswerComparator(ProblemDefinition problem, UserCodeMonitor monitor) {
    this.problem = problem;
    this.monitor = monitor;
  }

  public boolean agrees(@Nullable Object expected, Reply reply) {
    return reply.thrown() == null && answersAgree(expected, reply.answer());
  }

  /**
   * Of two answers that agree, whether one has 0.0 where the other has -0.0, and that may count.
   */
  public boolean differInSignOfZero(@Nullable Object expected, @Nullable Object actual) {
    return problem.countsSignOfZero()
        && monitor.runProblemCode(
            "the comparison of two answers",
            () -> DeepEquality.difference(expected, actual, DeepEquality.SIGNED_ZEROS) != null);
  }

  /** Quick on a number or a text, since there may be millions to compare. */
  public boolean answersAgree(@Nullable Object expected, @Nullable Object actual) {
    boolean plain = !ValueChangeDetector.canChange(expected);
    return (plain && problem.equivalence() == null && Objects.equals(expected, actual))
        || describeDifference(expected, actual) == null;
  }

  /**
   * Null if they agree. Otherwise what can be added to "gave a wrong answer", which may be nothing.
   */
  public @Nullable String describeDifference(@Nullable Object expected, @Nullable Object actual) {
    return monitor
        .runProblemCode(
            "the comparison of two answers", () -> Optional.ofNullable(compare(expected, actual)))
        .orElse(null);
  }

  private @Nullable String compare(@Nullable Object expected, @Nullable Object actual) {
    if (expected instanceof Thrown || actual instanceof Thrown) {
      return Objects.equals(expected, actual) ? null : "";
    } else if (actual instanceof Effects effects) {
      String difference = compare(Effects.returnedIn(expected), effects.returned());
      // An example gives only what is returned.
      return difference == null && expected instanceof Effects wanted
          ? byEffects(wanted, effects)
          : difference;
    } else if (actual instanceof ChangedInput changed) {
      if (expected instanceof ChangedInput wanted) {
        return byChangedInput(wanted.input(), changed.input());
      }
      return compare(expected, null); // As an example gives it.
    } else if (expected instanceof ChangedInput) {
      return "";
    }
    return problem.equivalence() == null
        ? byContent(expected, actual)
        : byEquivalence(problem.equivalence(), expected, actual);
  }

  private @Nullable String byEffects(Effects expected, Effects actual) {
    String difference = byContent(expected.left(), actual.left());
    if (difference == null && expected.returnsInput() != actual.returnsInput()) {
      return "; it returns %s, where the reference returns %s. If that may differ, add --ignore arguments or --ignore receiver"
          .formatted(
              actual.returnsInput() ? "its own input" : "a new object",
              actual.returnsInput() ? "a new object" : "its own input");
    }
    return difference == null
        ? null
        : "; it leaves its input in another state"
            + difference
            + "; if that is only scratch space, add --ignore arguments or --ignore receiver, or tell .sideEffects what counts";
  }

  /** An equivalence is given the changed inputs, unless it is for answers of another type. */
  private @Nullable String byChangedInput(@Nullable Object expected, @Nullable Object actual) {
    BiPredicate<Object, Object> equivalence = problem.equivalence();
    String difference =
        equivalence != null && takes(equivalence, expected)
            ? byEquivalence(equivalence, expected, actual)
            : byContent(expected, actual);
    return difference == null
        ? null
        : difference
            + "; both answer null, so what they made of the input was compared. If that may differ, return what counts, or return the input and add .equivalence";
  }

  @SuppressWarnings("NullAway") // What was prepared may be null.
  private static boolean takes(BiPredicate<Object, Object> equivalence, @Nullable Object value) {
    try {
      return equivalence.test(value, value);
    } catch (ClassCastException e) {
      return false;
    }
  }

  private @Nullable String byContent(@Nullable Object expected, @Nullable Object actual) {
    Difference difference;
    try {
      difference = DeepEquality.difference(expected, actual, problem.tolerance());
    } catch (DeepEquality.Incomparable e) {
      throw UserCodeMonitor.problemFault(
          "answers cannot be compared: " + e.getMessage() + "; add .equivalence");
    }
    if (difference == null) {
      return null;
    }
    boolean plain =
        difference.first() == expected
            && !ValuePrinter.show(expected).equals(ValuePrinter.show(actual));
    String where =
        plain
            ? ""
            : ": %s%s where %s was expected"
                .formatted(
                    difference.path().isEmpty() ? "" : "at " + difference.path() + " it has ",
                    difference.showSecond(),
                    difference.showFirst());

    String remedy =
        problem.tolerance() > 0 ? "raise .tolerance" : "give the problem a .tolerance(1e-9)";
    return where
        + (difference.looksLikeRounding() ? "; if that is only rounding, " + remedy : "")
        + (difference.caveat() == null ? "" : "; " + difference.caveat());
  }

  @SuppressWarnings("NullAway") // Answers may be null, and the user's test is told so as it is.
  private static @Nullable String byEquivalence(
      BiPredicate<Object, Object> equivalence, @Nullable Object expected, @Nullable Object actual) {
    try {
      return equivalence.test(expected, actual) ? null : "";
    } catch (UnsupportedOperationException e) {
      throw UserCodeMonitor.problemFault(
          ".equivalence tried to change an answer that cannot be changed: "
              + ValuePrinter.showThrown(e));
    } catch (RuntimeException e) {
      // If the right answer alone upsets it, this throws again and the problem is blamed.
      boolean unused = equivalence.test(expected, expected);
      return ", on which .equivalence threw " + ValuePrinter.showThrown(e);
    }
  }
}
