package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.mutation.ShrinkBudget;
import dev.bakeoff.core.internal.mutation.Shrinker;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/**
 * A list of operations to run on a new structure. Taking such sequences as inputs and their lists
 * of answers as answers turns a stateful problem into a stateless one, which is checked as any
 * other.
 */
public record OperationSequence(Size size, List<Object> operations) {

  private static final int SHOWN = 8;

  record Answers(List<@Nullable Object> answers) implements Serializable {
    @Override
    public String toString() {
      return showEnd(answers);
    }
  }

  /** Not a record, so that the edge search does not mutate it. */
  static final class Size {
    final int value;

    Size(int value) {
      this.value = value;
    }
  }

  public OperationSequence(int size, List<?> operations) {
    this(new Size(size), new ArrayList<>(operations));
  }

  public OperationSequence withSize(int other) {
    return new OperationSequence(other, operations);
  }

  public OperationSequence onStructureOf(OperationSequence other) {
    return new OperationSequence(other.size, operations);
  }

  /**
   * The problem with sequences of operations for its inputs. A stateless problem is returned as it
   * is.
   */
  public static ProblemDefinition asStateless(ProblemDefinition problem) {
    if (!problem.isStateful()) {
      return problem;
    }
    int least = problem.sizes().get(0);
    Problem.Reader<?> reader = problem.reader();
    Arbitrary<?> arbitrary = problem.arbitrary();
    BiPredicate<Object, Object> equivalence = problem.equivalence();
    return new ProblemDefinition(
        problem.name(),
        problem.reference(),
        asStateless(problem, problem.strategies()),
        problem.workloads().stream()
            .map(
                w ->
                    new ProblemDefinition.Generator(
                        w.name(), w.sized(), (size, random) -> draw(problem, w, size, random)))
            .toList(),
        problem.sizes(),
        problem.sizeUnit(),
        problem.examples().stream()
            .map(
                e ->
                    new ProblemDefinition.Example(
                        new OperationSequence(least, List.of(e.input())),
                        new Answers(Collections.singletonList(e.expected()))))
            .toList(),
        reader == null
            ? null
            : file ->
                List.of(
                    new OperationSequence(
                        0, reader.read(file).stream().filter(problem::allows).toList())),
        null,
        null,
        problem.sameExceptions(),
        false,
        equivalence == null
            ? null
            : (a, b) -> eachAgrees(((Answers) a).answers, ((Answers) b).answers, equivalence),
        problem.tolerance(),
        problem.accepts() == null
            ? null
            : script -> ((OperationSequence) script).operations.stream().allMatch(problem::allows),
        arbitrary == null
            ? null
            : arbitrary
                .list()
                .ofMaxSize(30)
                .map(operations -> new OperationSequence(least, operations)),
        null);
  }

  public static List<StrategyCode> asStateless(
      ProblemDefinition problem, List<StrategyCode> strategies) {
    return !problem.isStateful()
        ? strategies
        : strategies.stream()
            .map(
                code ->
                    new StrategyCode(
                        code.info().withState(false),
                        input -> code.name(),
                        new StrategyCode.Plain(
                            script -> ((OperationSequence) script).run(problem, code))))
            .toList();
  }

  private static OperationSequence draw(
      ProblemDefinition problem, ProblemDefinition.Generator workload, int size, Random random)
      throws Exception {
    List<Object> operations = new ArrayList<>();
    for (int left = 1 + random.nextInt(24 + 4 * Math.min(size, 64)); left > 0; left--) {
      Object operation = workload.workload().generate(size, random);
      if (problem.allows(operation)) {
        operations.add(operation);
      }
    }
    return new OperationSequence(size, operations);
  }

  private Answers run(ProblemDefinition problem, StrategyCode code) throws Exception {
    Object state = code.prepare().solve(size.value);
    List<@Nullable Object> answers = new ArrayList<>();
    for (Object operation : operations) {
      answers.add(code.solver().solve(state, problem.copyIfNeeded(operation)));
    }
    return new Answers(answers);
  }

  private static boolean eachAgrees(
      List<?> expected, List<?> actual, BiPredicate<Object, Object> equivalence) {
    return IntStream.range(0, expected.size())
        .allMatch(i -> equivalence.test(expected.get(i), actual.get(i)));
  }

  /** Leaves out ever shorter runs of operations, for as long as the rest pass the test. */
  public void shrink(ShrinkBudget budget, Predicate<Object> stillFails) {
    Shrinker.dropFrom(
        operations,
        budget,
        rest -> !rest.isEmpty() && stillFails.test(new OperationSequence(size, rest)));
  }

  /**
   * Shows the last items of a long list, since after shrinking the operation that fails is the
   * last.
   */
  private static String showEnd(List<?> items) {
    return items.size() <= SHOWN
        ? ValuePrinter.show(items)
        : "%s in all, ending with %s"
            .formatted(
                Words.count(items.size()),
                ValuePrinter.show(items.subList(items.size() - SHOWN / 2, items.size())));
  }

  @Override
  public String toString() {
    return "on a new structure of size " + size.value + ", " + showEnd(operations);
  }
}
