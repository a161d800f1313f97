package dev.bakeoff.core.internal.check.inputs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.mutation.DrawnInput;
import dev.bakeoff.core.internal.mutation.ShrinkBudget;
import dev.bakeoff.core.internal.mutation.SteeredRandom;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.text.Words;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one ranking: a workload at a size, or the records of a file.
 *
 * @param workload the workload's name, or the file's
 * @param size null for a workload without sizes, and for a file unless it holds operations on a
 *     structure
 * @param file an absolute path
 */
public record InputSet(String workload, @Nullable Integer size, @Nullable String file)
    implements Serializable {

  private static final int MAX_TRIES = 200;

  /** The input at this place in the workload's sequence: the same in every JVM. */
  public Object generate(ProblemDefinition problem, long seed, int index) throws Exception {
    return generate(problem, seed, index, Random::new);
  }

  /**
   * The same, with another source of chance.
   *
   * @param randoms makes the workload's source of chance from a seed; the last one made is the
   *     input's
   */
  public Object generate(
      ProblemDefinition problem, long seed, int index, LongFunction<Random> randoms)
      throws Exception {
    int n = requireNonNullElse(size, 0);
    InputPattern pattern = pattern(problem).orElse(null);
    ProblemDefinition.Generator source =
        problem.workload(pattern == null ? workload : pattern.workload());
    long mixed = scramble(scramble(scramble(seed + source.name().hashCode()) + n) + index);
    for (int i = 0; i < MAX_TRIES; i++, mixed = scramble(mixed)) {
      Object input =
          pattern == null
              ? source.workload().generate(n, randoms.apply(mixed))
              : pattern.generate(source.workload(), n, mixed, problem.isStateful() ? index : null);
      if (problem.allows(input)) {
        return input;
      }
    }
    throw new IllegalArgumentException(".accepts refused " + MAX_TRIES + " of its inputs in a row");
  }

  private Optional<InputPattern> pattern(ProblemDefinition problem) {
    return InputPattern.parse(
        workload, problem.workloads().stream().map(ProblemDefinition.Generator::name).toList());
  }

  /** Returns nothing if a workload with sizes throws, which it may at sizes that are not raced. */
  public Optional<Object> tryToGenerate(
      ProblemDefinition problem, long seed, int index, UserCodeMonitor monitor) {
    return monitor.runProblemCode(
        toString(),
        () -> {
          try {
            return Optional.ofNullable(generate(problem, seed, index));
          } catch (RuntimeException e) {
            if (size == null) {
              throw e;
            }
            return Optional.empty();
          }
        });
  }

  /** Shrinks the input at this index, by making it again from fewer and simpler random draws. */
  public void shrink(
      ProblemDefinition problem,
      long seed,
      int index,
      ShrinkBudget budget,
      Predicate<Object> stillFails) {
    if (pattern(problem).isPresent()) {
      return; // Simpler draws would not keep its shape.
    }
    List<SteeredRandom> made = new ArrayList<>();
    try {
      Object unused =
          generate(
              problem,
              seed,
              index,
              mixed -> {
                made.add(0, SteeredRandom.plain(mixed));
                return made.get(0);
              });
    } catch (Exception e) {
      return; // It is shown as it is.
    }
    new DrawnInput(
            problem.workload(workload).workload(), requireNonNullElse(size, 0), made.get(0).draws())
        .shrink(budget, stillFails);
  }

  public List<?> read(ProblemDefinition problem) throws Exception {
    Path path = Path.of(requireNonNull(file));
    List<?> records =
        problem.reader() == null
            ? List.of(WholeFileReader.read(problem, path))
            : problem.reader().read(path);
    return size == null
        ? records
        : records.stream()
            .map(one -> one instanceof OperationSequence script ? script.withSize(size) : one)
            .toList();
  }

  public InputSet withSize(int other) {
    return new InputSet(workload, other, file);
  }

  /** What a stateful strategy is given, in order: so many of a workload, or all of a file. */
  public List<?> operations(ProblemDefinition problem, long seed, int count) throws Exception {
    if (file != null) {
      return read(problem).stream().filter(problem::allows).toList();
    }
    List<Object> operations = new ArrayList<>(count);
    while (operations.size() < count) {
      operations.add(generate(problem, seed, operations.size()));
    }
    return operations;
  }

  /** Neighbouring seeds give a {@link Random} nearly the same first draw. */
  private static long scramble(long seed) {
    return new SplittableRandom(seed).nextLong();
  }

  @Override
  public String toString() {
    return (file == null ? "workload " : "")
        + workload
        + (size == null ? "" : " at size " + Words.count(size));
  }
}
