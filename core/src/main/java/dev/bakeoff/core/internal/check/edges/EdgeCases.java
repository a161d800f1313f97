package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.mutation.InputTreeShrinker;
import dev.bakeoff.core.internal.mutation.SearchTime;
import dev.bakeoff.core.internal.mutation.SteeredRandom;
import dev.bakeoff.core.internal.mutation.WorkloadInvariants;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The inputs of an edge search, by number, so that another JVM can make the same ones. */
public final class EdgeCases {
  public static final int STEPS = 4_500;

  /** The sizes from which a workload's structure is learned. */
  private static final int SAMPLE_SIZES = 14;

  private static final int SAMPLES = 140;

  /** Small ones come more often, since what they show is easy to read. */
  private static final int[] SIZES = {1, 2, 3, 0, 2, 4, 1, 3, 5, 2, 8, 6, 3, 13, 4, 33, 70};

  /**
   * An input, and the means of making it smaller.
   *
   * @param hasItsSize whether it is known to be of the size that it was made for
   */
  public record Edge(
      Object input,
      InputSet from,
      boolean mutated,
      BooleanSupplier hasItsSize,
      StrategyPanel.Shrinking shrinking) {
    public InputOrigin origin() {
      return new InputOrigin(ValuePrinter.show(input), "the edge search, from " + from, from, null);
    }
  }

  private final ProblemDefinition problem;
  private final long seed;
  private final UserCodeMonitor monitor;
  private final Map<String, Optional<WorkloadInvariants>> structures = new HashMap<>();

  /** Numbers beyond these have made someone hang, or come near to it. */
  private double least = Double.NEGATIVE_INFINITY;

  private double most = Double.POSITIVE_INFINITY;

  public EdgeCases(ProblemDefinition problem, long seed, UserCodeMonitor monitor) {
    this.problem = problem;
    this.seed = seed;
    this.monitor = monitor;
    for (ProblemDefinition.Generator workload : problem.workloads()) {
      List<Object> plain = samples(workload, Random::new);
      structures.put(
          workload.name(),
          plain.size() < SAMPLES / 4
              ? Optional.empty()
              : monitor.runProblemCode(
                  "a record",
                  () -> WorkloadInvariants.of(plain, samples(workload, SteeredRandom::steered))));
    }
  }

  /** Ends early at inputs that are slow to make, which are also too large to take apart. */
  private List<Object> samples(ProblemDefinition.Generator workload, LongFunction<Random> randoms) {
    List<Object> inputs = new ArrayList<>();
    long deadline = monitor.now() + SearchTime.limit(500_000_000);
    for (int i = 0; i < SAMPLES && monitor.now() < deadline; i++) {
      generate(set(workload, i % SAMPLE_SIZES), i, randoms).ifPresent(inputs::add);
    }
    return inputs;
  }

  /**
   * A few inputs as the workload makes them. A first call may load classes and build tables for
   * longer than an edge case is given.
   */
  public List<Edge> forWarmingUp() {
    return IntStream.range(0, 3).mapToObj(this::plain).flatMap(Optional::stream).toList();
  }

  private Optional<Edge> plain(int number) {
    InputSet set = set(problem.workloads().get(0), SIZES[number % SIZES.length]);
    return generate(set, number, Random::new)
        .map(input -> new Edge(input, set, false, () -> true, StrategyPanel.Shrinking.NONE));
  }

  /**
   * A third come from the workload, with its random draws steered to extremes. The rest are
   * mutated.
   */
  public Optional<Edge> get(int number) {
    ProblemDefinition.Generator workload =
        problem.workloads().get(number % problem.workloads().size());
    int turn = number / problem.workloads().size();
    InputSet set = set(workload, SIZES[turn / 3 % SIZES.length]);
    WorkloadInvariants structure = requireNonNull(structures.get(workload.name())).orElse(null);
    if (structure == null || turn % 3 == 0) {
      Predicate<Object> kept = input -> structure == null || structure.isKeptBy(input);
      return generate(set, number, SteeredRandom::steered)
          .filter(kept)
          .map(
              input ->
                  new Edge(
                      input,
                      set,
                      false,
                      () -> true,
                      fails ->
                          set.shrink(
                              problem,
                              seed,
                              number,
                              SteeredRandom::steered,
                              monitor.clock,
                              kept.and(fails))));
    }
    long mixed = new SplittableRandom(seed + number).nextLong();
    Supplier<Optional<Object>> base =
        () -> generate(set, number, turn % 2 == 0 ? SteeredRandom::steered : Random::new);
    Supplier<Optional<Object>> mutant =
        () ->
            base.get()
                .flatMap(
                    plain ->
                        monitor.runProblemCode(
                            "a record", () -> InputMutator.mutate(plain, structure, mixed)));
    // Made again for shrinking, since a strategy may have changed the first.
    return mutant
        .get()
        .filter(this::isAllowed)
        .map(
            input ->
                new Edge(
                    input,
                    set,
                    true,
                    () ->
                        base.get()
                            .filter(
                                plain ->
                                    InputMutator.keepsSize(
                                        plain, input, requireNonNullElse(set.size(), 0)))
                            .isPresent(),
                    fails ->
                        mutant
                            .get()
                            .ifPresent(
                                again ->
                                    InputTreeShrinker.shrink(
                                        again, structure, monitor.clock, fails))));
  }

  /**
   * The same input with -1 for every whole number below that, if it has any such and no {@code
   * .accepts} says whether they are valid. A reference that refuses -1 takes no negative numbers,
   * though overflow may let a huge one slip through.
   */
  public Optional<Object> barelyNegative(Edge edge) {
    if (!edge.mutated() || problem.accepts() != null) {
      return Optional.empty();
    }
    return requireNonNull(structures.get(edge.from().workload()))
        .flatMap(
            structure ->
                monitor.runProblemCode(
                    "a record", () -> InputMutator.barelyNegative(edge.input(), structure)))
        .filter(this::isAllowed);
  }

  /**
   * Mutated operations on a small structure, moved to the largest that is raced. A key may be out
   * of range only for the small one, which {@code .accepts} has no way to say.
   */
  public Optional<Edge> onLargestStructure(Edge edge) {
    int largest =
        Math.min(
            Collections.max(problem.sizes()),
            problem.strategy(problem.reference()).info().sizes().to());
    Integer size = edge.from().size();
    return edge.mutated()
            && edge.input() instanceof OperationSequence script
            && size != null
            && size < largest
        ? Optional.of(
            new Edge(
                script.withSize(largest),
                edge.from().withSize(largest),
                true,
                () -> true,
                fails ->
                    edge.shrinking()
                        .run(small -> fails.test(((OperationSequence) small).withSize(largest)))))
        : Optional.empty();
  }

  /**
   * Makes inputs like this one unsafe, since it was slow. The largest number is the likeliest
   * cause, or failing that a negative one.
   */
  public void keepAwayFrom(Edge edge) {
    var numbers = InputMutator.numbers(edge.input());
    double largest = Math.max(numbers.getMax(), -numbers.getMin());
    if (numbers.getMin() < 0 && -numbers.getMin() >= numbers.getMax()) {
      least = Math.max(least, largest > 1e6 ? -1e4 : 0);
    } else if (largest > 20) {
      most = Math.min(most, largest > 1e6 ? 1e5 : Math.max(16, Math.sqrt(largest)));
    } else if (numbers.getMin() < 0) {
      least = 0;
    }
  }

  public boolean isSafe(Edge edge) {
    if (least == Double.NEGATIVE_INFINITY && most == Double.POSITIVE_INFINITY) {
      return true;
    }
    var numbers = InputMutator.numbers(edge.input());
    return numbers.getMin() >= least && numbers.getMax() <= most;
  }

  private boolean isAllowed(Object input) {
    try {
      return monitor.runProblemCode(".accepts", () -> problem.allows(input));
    } catch (BadInputException e) {
      return false;
    }
  }

  private InputSet set(ProblemDefinition.Generator workload, int size) {
    int from = problem.strategy(problem.reference()).info().sizes().from();
    return new InputSet(
        workload.name(),
        workload.sized() ? Math.min(from + size, Collections.max(problem.sizes())) : null,
        null);
  }

  private Optional<Object> generate(InputSet set, int index, LongFunction<Random> randoms) {
    try {
      return Optional.ofNullable(
          monitor.runProblemCode(
              set.toString(), () -> set.generate(problem, seed, index, randoms)));
    } catch (BadInputException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }
}
