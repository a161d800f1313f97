package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out where the result of a strategy that answers null is. An in-place sort leaves it in its
 * copy of the input or in what it prepared. But null may also mean "not found", and the copy is
 * then mere scratch space. A few trial calls tell these apart: in the first case the reference
 * never answers anything else.
 */
public record InPlaceDetector(ProblemDefinition problem, UserCodeMonitor monitor) {
  /** Where a call leaves a result. */
  public enum Place {
    ANSWER,
    INPUT,
    PREPARED;

    /** What stands for an answer of null: null itself, unless the result is elsewhere. */
    public @Nullable ChangedInput result(@Nullable Object prepared, Object input) {
      return this == ANSWER ? null : new ChangedInput(this == INPUT ? input : prepared);
    }
  }

  private static final int SMALL_SIZES = 8;
  private static final int LARGEST_SIZE = 1_000;
  private static final int INPUTS_OF_A_SIZE = 8;
  private static final int RECORDS = 200;

  /**
   * Returns where this strategy leaves its result when it answers null.
   *
   * @param current the inputs being checked, which are tried if the problem has no workload
   */
  public Place resultOf(StrategyCode code, @Nullable InputSet current) {
    StrategyCode reference = problem.strategy(problem.reference());
    boolean declared = problem.copy() != null || problem.freshState();
    if ((!declared && !reference.info().prepared())
        || problem.examples().stream().anyMatch(example -> example.expected() != null)) {
      return Place.ANSWER;
    }
    Set<Place> ofReference = written(reference, current);
    if (ofReference.contains(Place.ANSWER) || (!declared && ofReference.isEmpty())) {
      return Place.ANSWER;
    }
    return code.info().prepared()
            && (problem.copy() == null || written(code, current).equals(Set.of(Place.PREPARED)))
        ? Place.PREPARED
        : Place.INPUT;
  }

  /** The places that any of the trial calls wrote to. */
  private Set<Place> written(StrategyCode code, @Nullable InputSet current) {
    Set<Place> places = EnumSet.noneOf(Place.class);
    for (InputSet set : trialSets(current)) {
      if (code.info().sizes().hold(set.size()) && !places.contains(Place.ANSWER)) {
        inputs(set).forEach(input -> call(code, input, set, places));
      }
    }
    return places;
  }

  private List<InputSet> trialSets(@Nullable InputSet current) {
    if (problem.workloads().isEmpty()) {
      return current == null ? List.of() : List.of(current);
    }
    List<Integer> sizes =
        IntStream.concat(
                IntStream.rangeClosed(0, Math.min(SMALL_SIZES, Collections.max(problem.sizes()))),
                IntStream.of(Math.min(LARGEST_SIZE, problem.sizes().get(0))))
            .boxed()
            .toList();
    return problem.workloads().stream()
        .flatMap(w -> sizes.stream().map(n -> new InputSet(w.name(), w.sized() ? n : null, null)))
        .distinct()
        .toList();
  }

  private List<?> inputs(InputSet set) {
    return set.file() == null
        ? IntStream.range(0, INPUTS_OF_A_SIZE)
            .mapToObj(index -> set.tryToGenerate(problem, 0, index, monitor))
            .flatMap(input -> input.stream())
            .toList()
        : monitor.runProblemCode(
            "reading " + set,
            () -> set.read(problem).stream().filter(problem::allows).limit(RECORDS).toList());
  }

  private void call(StrategyCode code, Object input, InputSet set, Set<Place> places) {
    var origin = new InputOrigin(ValuePrinter.show(input), set.toString(), set, null);
    try {
      monitor.runStrategy(
          code.name(),
          origin,
          false,
          () -> {
            Object prepared = code.prepare().solve(problem.copyIfNeeded(input));
            Object copy = problem.copyIfNeeded(input);
            ValueChangeDetector preparedBefore = ValueChangeDetector.of(prepared);
            ValueChangeDetector copyBefore = ValueChangeDetector.of(copy);
            if (code.solver().solve(prepared, copy) != null) {
              places.add(Place.ANSWER);
            }
            if (copyBefore.change() != null) {
              places.add(Place.INPUT);
            }
            if (preparedBefore.change() != null) {
              places.add(Place.PREPARED);
            }
            return places;
          });
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      // A call that throws has no result. The cross-check itself judges such calls.
    }
  }
}
