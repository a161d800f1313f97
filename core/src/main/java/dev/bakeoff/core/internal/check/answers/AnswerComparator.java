package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.Difference;
import dev.bakeoff.core.internal.values.MutationDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Says whether an answer is as good as the reference's, and if not, where they part. */
public final class AnswerComparator {
  private final ProblemDefinition problem;
  private final UserCodeMonitor monitor;
  private final Set<String> leftOut = new TreeSet<>();

  public AnswerComparator(ProblemDefinition problem, UserCodeMonitor monitor) {
    this.problem = problem;
    this.monitor = monitor;
  }

  /** The fields that answers have had, and that were not compared. */
  public List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  public boolean holds(@Nullable Object expected, Reply reply) {
    return reply.thrown() == null && holdsFor(expected, reply.answer());
  }

  /** Quick on a number or a text, since there may be millions to compare. */
  public boolean holdsFor(@Nullable Object expected, @Nullable Object actual) {
    boolean plain = expected instanceof Boolean || !MutationDetector.canChange(expected);
    return (plain && problem.equivalence() == null && Objects.equals(expected, actual))
        || objection(expected, actual) == null;
  }

  /**
   * Null if they agree. Otherwise what can be added to "gave a wrong answer", which may be nothing.
   */
  public @Nullable String objection(@Nullable Object expected, @Nullable Object actual) {
    return monitor
        .runProblemCode(
            "the comparison of two answers",
            () ->
                Optional.ofNullable(
                    problem.equivalence() == null
                        ? byContent(expected, actual)
                        : byEquivalence(problem.equivalence(), expected, actual)))
        .orElse(null);
  }

  private @Nullable String byContent(@Nullable Object expected, @Nullable Object actual) {
    Difference difference;
    try {
      difference = DeepEquality.difference(expected, actual, problem.tolerance(), leftOut::add);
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
    if (difference.path().contains(".behind")) {
      return where
          + "; nothing remains in these buffers, so what lies before their limits was compared, and .equivalence can say otherwise";
    }
    String remedy =
        problem.tolerance() > 0 ? "raise .tolerance" : "give the problem a .tolerance(1e-9)";
    return where + (difference.looksLikeRounding() ? "; if that is only rounding, " + remedy : "");
  }

  @SuppressWarnings("NullAway") // Answers may be null, and the user's test is told so as it is.
  private static @Nullable String byEquivalence(
      BiPredicate<Object, Object> equivalence, @Nullable Object expected, @Nullable Object actual) {
    try {
      return equivalence.test(expected, actual) ? null : "";
    } catch (UnsupportedOperationException e) {
      throw UserCodeMonitor.problemFault(
          ".equivalence tried to change an answer that cannot be changed: "
              + CheckFailure.describe(e));
    } catch (RuntimeException e) {
      // If the right answer alone upsets it, this throws again and the problem is blamed.
      boolean unused = equivalence.test(expected, expected);
      return ", on which .equivalence threw " + CheckFailure.describe(e);
    }
  }
}
