package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.builds.Observation.Value;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import java.io.IOException;
import java.io.NotSerializableException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the other side's values with this side's. Those that hold the same in the fields that
 * both have agree. Any others are made again with this side's classes, if they can be, and compared
 * as the answers of two strategies are, so that {@code equals} and {@code .equivalence} have a say.
 */
final class ValueMatcher {
  /** Null if two values agree, and otherwise what can be said of the difference. */
  private interface Rule {
    @Nullable String objection(@Nullable Object expected, @Nullable Object actual);
  }

  private final ProblemDefinition problem;
  private final UserCodeMonitor monitor;
  private final ClassLoader loader;
  private final AnswerComparator comparator;

  ValueMatcher(ProblemDefinition problem, UserCodeMonitor monitor, ClassLoader loader) {
    this.problem = problem;
    this.monitor = monitor;
    this.loader = loader;
    this.comparator = new AnswerComparator(problem, monitor);
  }

  Comparison compare(Side.Pair pair) {
    Comparison inputs = compareInputs(pair.baseline().input(), pair.candidate().input());
    Value expected = pair.baseline().answer();
    Value actual = pair.candidate().answer();
    if (inputs.match() != Match.SAME) {
      return new Comparison(Match.UNKNOWN, "", inputs.unshared());
    } else if (expected == null || actual == null) {
      return inputs;
    }
    Comparison answers = compareAnswers(expected, actual);
    return new Comparison(
        answers.match(),
        answers.detail(),
        Stream.concat(inputs.unshared().stream(), answers.unshared().stream()).toList());
  }

  /** A side that died has sent no input, and is taken to have made the same. */
  private Comparison compareInputs(@Nullable Value a, @Nullable Value b) {
    if (a == null || b == null) {
      return new Comparison(Match.SAME, "", List.of());
    }
    Comparison byFields = byFields(a.snapshot(), b.snapshot(), 0);
    return byFields.match() == Match.SAME
        ? byFields
        : asObjects(a, b, (x, y) -> DeepEquality.same(x, y) ? null : "", byFields).orElse(byFields);
  }

  private Comparison compareAnswers(Value expected, Value actual) {
    Comparison byFields = byFields(expected.snapshot(), actual.snapshot(), problem.tolerance());
    boolean readable =
        expected.snapshot().unreadable().isEmpty() && actual.snapshot().unreadable().isEmpty();
    if (byFields.match() == Match.SAME && readable) {
      boolean zerosDiffer =
          problem.countsSignOfZero()
              && byFields(expected.snapshot(), actual.snapshot(), DeepEquality.SIGNED_ZEROS).match()
                  == Match.DIFFERENT;
      return zerosDiffer
          ? new Comparison(Match.SAME_BUT_FOR_ZEROS, " in the sign of a zero", byFields.unshared())
          : byFields;
    }
    boolean fieldsDecide = byFields.match() == Match.DIFFERENT && problem.equivalence() == null;
    return asObjects(expected, actual, comparator::describeDifference, byFields)
        .map(
            c ->
                c.match() == Match.SAME && byFields.match() == Match.DIFFERENT
                    ? new Comparison(Match.SAME_TO_THIS_BUILD, "", c.unshared())
                    : c)
        .orElse(fieldsDecide ? byFields : new Comparison(Match.UNKNOWN, "", byFields.unshared()));
  }

  private Comparison byFields(ValueSnapshot expected, ValueSnapshot actual, double tolerance) {
    return monitor.runProblemCode(
        "the comparison of two values", () -> expected.compareWith(actual, tolerance, loader));
  }

  /** Nothing if the values cannot be made again as they were. */
  private Optional<Comparison> asObjects(
      Value expected, Value actual, Rule rule, Comparison byFields) {
    try {
      return monitor.runProblemCode(
          "the comparison of two values",
          () -> {
            Set<String> gained = new HashSet<>();
            Object theirs = rebuild(expected, gained);
            Object ours = rebuild(actual, new HashSet<>());
            // Their value has nothing for a field that this side gained, so that must not count.
            if (!holds(theirs, expected)
                || !holds(ours, actual)
                || (!gained.isEmpty() && rule.objection(rebuild(actual, gained), ours) != null)) {
              return Optional.empty();
            }
            String objection = rule.objection(theirs, ours);
            return Optional.of(
                objection == null
                    ? new Comparison(Match.SAME, "", byFields.unshared())
                    : new Comparison(Match.DIFFERENT, objection, byFields.unshared()));
          });
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private @Nullable Object rebuild(Value value, Set<String> unset)
      throws IOException, ClassNotFoundException {
    if (value.copy() == null) {
      throw new NotSerializableException();
    }
    return value.copy().rebuild(loader, unset);
  }

  /** Whether what was made again holds what the original did. */
  private boolean holds(@Nullable Object rebuilt, Value original) {
    return original.snapshot().compareWith(ValueSnapshot.of(rebuilt), 0, loader).match()
        == Match.SAME;
  }
}
