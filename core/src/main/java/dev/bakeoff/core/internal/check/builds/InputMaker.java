package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.edges.EdgeCases;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.NumberedInput;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.SmallInputs;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes the inputs that an {@link InputSource} names, in this JVM. */
final class InputMaker {
  private static final int FIRST_OPERATIONS = 128;

  /** Gets the inputs, and has a say in which are made. */
  interface Visitor {
    /** Returns whether it wants more. */
    boolean visit(NumberedInput input);

    /** Whether inputs of this set, or for null of unknown size, are worth making. */
    boolean takes(@Nullable InputSet set);

    /** A first call may load classes and build tables, for longer than an edge case is given. */
    void warmUp(Object input, InputOrigin origin);
  }

  /** Ends a shrinker's run. */
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final ProblemDefinition given;
  private final ProblemDefinition problem;
  private final long seed;
  private final UserCodeMonitor monitor;
  private final SmallInputs small;
  private @Nullable EdgeCases edges;

  /** Describes the latest edge case, and those that are shrunk from it. */
  private @Nullable Function<Object, Novelty> novelty;

  private @Nullable InputSource listed;
  private List<?> list = List.of();

  InputMaker(ProblemDefinition given, long seed, UserCodeMonitor monitor) {
    this.given = given;
    this.problem = OperationSequence.asStateless(given);
    this.seed = seed;
    this.monitor = monitor;
    this.small = new SmallInputs(problem, seed, monitor);
  }

  void forEach(InputSource source, int from, Visitor visitor) {
    novelty = null;
    forEach(source, from, visitor, visitor::visit);
  }

  private void forEach(
      InputSource source, int from, Visitor visitor, Predicate<NumberedInput> visit) {
    if (source instanceof InputSource.Examples) {
      forEach(from, i -> i < problem.examples().size(), small::example, visit);
    } else if (source instanceof InputSource.Draws && visitor.takes(null)) {
      small.forEachDraw(from, visit);
    } else if (source instanceof InputSource.Small workload) {
      small.forEachOfWorkload(workload.workload(), from, visitor::takes, visit);
    } else if (source instanceof InputSource.Pool pool && visitor.takes(pool.set())) {
      forEach(from, i -> i < pool.inputs(), i -> generated(pool.set(), i), visit);
    } else if (source instanceof InputSource.Records file) {
      List<?> records = list(source, file.set(), () -> file.set().read(problem));
      forEach(from, i -> i < records.size(), i -> record(file.set(), i, records.get(i)), visit);
    } else if (source instanceof InputSource.Operations raced && visitor.takes(raced.set())) {
      InputSet set = raced.set();
      List<?> all = list(source, set, () -> set.operations(given, seed, raced.count()));
      forEach(from, i -> i == 0 || length(i - 1) < all.size(), i -> beginning(set, i, all), visit);
    } else if (source instanceof InputSource.Edges search) {
      EdgeCases cases = edgeCases(visitor);
      forEach(from, i -> i < search.recipes().size(), i -> edge(cases, search, i, visitor), visit);
    } else if (source instanceof InputSource.Smaller smaller) {
      forEach(
          smaller.source(),
          smaller.start(),
          visitor,
          start -> {
            // One that needs a certain size would fail on smaller inputs for another reason.
            InputSet set = start.origin().set();
            if (set == null || set.size() == null || visitor.takes(set.withSize(0))) {
              shrink(start, smaller.failed(), from, visit);
            }
            return false;
          });
    }
  }

  private static void forEach(
      int from,
      IntPredicate exists,
      IntFunction<@Nullable NumberedInput> make,
      Predicate<NumberedInput> visit) {
    for (int i = from; exists.test(i); i++) {
      NumberedInput input = make.apply(i);
      if (input != null && !visit.test(input)) {
        return;
      }
    }
  }

  /** The latest list is kept, since it is asked for again with every batch. */
  private List<?> list(InputSource source, InputSet set, Callable<List<?>> make) {
    if (!source.equals(listed)) {
      list = new ArrayList<>(monitor.runProblemCode(set.toString(), make));
      listed = source;
    }
    return list;
  }

  private NumberedInput generated(InputSet set, int index) {
    Object input = monitor.runProblemCode(set.toString(), () -> set.generate(problem, seed, index));
    return small.generated(index, input, set, index);
  }

  private @Nullable NumberedInput record(InputSet set, int index, Object input) {
    return isAccepted(input)
        ? new NumberedInput(index, input, InputOrigin.of(input, set, index + 1))
        : null;
  }

  private static long length(int beginning) {
    return (long) FIRST_OPERATIONS << (2 * beginning);
  }

  private static NumberedInput beginning(InputSet set, int number, List<?> operations) {
    var sequence =
        new OperationSequence(
            Objects.requireNonNullElse(set.size(), 0),
            operations.subList(0, (int) Math.min(operations.size(), length(number))));
    return new NumberedInput(number, sequence, InputOrigin.of(sequence, set, null));
  }

  private EdgeCases edgeCases(Visitor visitor) {
    if (edges == null) {
      edges = new EdgeCases(problem, seed, monitor);
      edges.plain().ifPresent(plain -> visitor.warmUp(plain.input(), plain.origin()));
    }
    return edges;
  }

  private @Nullable NumberedInput edge(
      EdgeCases cases, InputSource.Edges search, int step, Visitor visitor) {
    monitor.step = step;
    // Only an input that is asked about by itself is worth describing.
    boolean alone = search.recipes().size() == 1;
    return cases
        .make(search.recipes().get(step))
        .filter(e -> visitor.takes(e.from()) && (visitor.takes(null) || cases.hasItsSize(e)))
        .map(e -> search.onLargestStructure() ? cases.onLargestStructure(e).orElse(e) : e)
        .map(
            e -> {
              novelty = alone ? input -> cases.noveltyOf(e, input) : null;
              return new NumberedInput(
                  step, e.input(), described(e.origin(), e.input()), test -> cases.shrink(e, test));
            })
        .orElse(null);
  }

  private InputOrigin described(InputOrigin origin, Object input) {
    return novelty == null ? origin : origin.with(novelty.apply(input));
  }

  private void shrink(
      NumberedInput start, List<Integer> failed, int from, Predicate<NumberedInput> visit) {
    var test =
        new Predicate<Object>() {
          int next;
          Object smallest = start.value();

          @Override
          public boolean test(Object input) {
            int number = next++;
            if (number >= from && isAccepted(input) && !visit.test(shrunk(start, number, input))) {
              throw new Enough();
            }
            smallest = failed.contains(number) ? input : smallest;
            return failed.contains(number);
          }
        };
    monitor.step = -1;
    try {
      start.shrinking().accept(test);
      if (test.smallest instanceof OperationSequence sequence) {
        sequence.shrink(monitor.shrinkBudget(), test);
      }
    } catch (Enough e) {
      // The next batch begins here.
    }
  }

  private NumberedInput shrunk(NumberedInput start, int number, Object input) {
    return new NumberedInput(number, input, described(start.origin().shrunkTo(input), input));
  }

  private boolean isAccepted(Object input) {
    return monitor.runProblemCode(".accepts", () -> problem.allows(input));
  }
}
