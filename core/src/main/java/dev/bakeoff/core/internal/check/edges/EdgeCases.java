package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.DrawnInput;
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.mutation.InputTreeShrinking;
import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.mutation.SteeredRandom;
import dev.bakeoff.core.internal.mutation.WorkloadInvariants;
import dev.bakeoff.core.internal.mutation.WorkloadRange;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ContentHash;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the inputs of an edge search from their recipes, and knows what the workloads' own are
 * like.
 */
public final class EdgeCases {
  /** The sizes from which a workload's structure is learned. */
  private static final int SAMPLE_SIZES = 14;

  private static final int SAMPLES = 140;
  private static final int SHORTENED_SAMPLES = 8;

  /** Sampling ends at inputs of so many draws in all, which are also too large to take apart. */
  private static final int MAX_SAMPLED_DRAWS = 200_000;

  /** The range of a workload is learned at its largest size, or else at this. */
  private static final int LARGE_SAMPLE = 1_000;

  /**
   * An input.
   *
   * @param drawn null unless the workload made it just so
   */
  public record Edge(Object input, Recipe recipe, InputSet from, @Nullable DrawnInput drawn) {
    public InputOrigin origin() {
      return InputOrigin.ofEdgeCase(input, from);
    }
  }

  private final ProblemDefinition problem;
  private final long seed;
  private final UserCodeMonitor monitor;
  private final Map<String, Optional<WorkloadInvariants>> structures = new HashMap<>();
  private final Map<String, List<Object>> samples = new HashMap<>();
  private final Map<String, WorkloadRange> ranges = new HashMap<>();

  /** These are never given to a strategy, which might change them. */
  private final IdentityHashMap<Recipe, Optional<Edge>> parents = new IdentityHashMap<>();

  /**
   * Numbers and lengths beyond these have made someone hang where no step is counted, as in the
   * JDK.
   */
  private double least = Double.NEGATIVE_INFINITY;

  private double most = Double.POSITIVE_INFINITY;
  private long mostParts = Long.MAX_VALUE;

  public EdgeCases(ProblemDefinition problem, long seed, UserCodeMonitor monitor) {
    this.problem = problem;
    this.seed = seed;
    this.monitor = monitor;
  }

  /** The least size that the reference is meant for. */
  int smallestSize() {
    return problem.strategy(problem.reference()).info().sizes().from();
  }

  int largestSize() {
    return Collections.max(problem.sizes());
  }

  private Optional<WorkloadInvariants> structure(String workload) {
    Optional<WorkloadInvariants> known = structures.get(workload);
    if (known == null) {
      IntUnaryOperator size = i -> Math.min(largestSize(), smallestSize() + i % SAMPLE_SIZES);
      List<Object> plain = sample(workload, Recipe.Way.PLAIN, SAMPLES, size);
      List<Object> steered = sample(workload, Recipe.Way.STEERED, SAMPLES, size);
      samples.put(workload, Stream.concat(plain.stream(), steered.stream()).toList());
      known =
          plain.size() < SAMPLES / 4
              ? Optional.empty()
              : monitor.runProblemCode("a record", () -> WorkloadInvariants.of(plain, steered));
      structures.put(workload, known);
    }
    return known;
  }

  private Optional<WorkloadInvariants> structure(Recipe recipe) {
    return structure(recipe.workload()).map(strict -> recipe.loose() ? strict.loosened() : strict);
  }

  /** Inputs that show whether the reference needs the lengths that the workload always gives it. */
  List<Edge> shortened(String workload) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < SHORTENED_SAMPLES && isEditable(workload); i++) {
      int size = Math.min(largestSize(), smallestSize() + 2 + i);
      for (Edge plain : make(Recipe.fresh(Recipe.Way.PLAIN, workload, size, i)).stream().toList()) {
        monitor
            .runProblemCode(
                "a record", () -> structure(workload).orElseThrow().shortened(plain.input))
            .forEach(input -> edges.add(new Edge(input, plain.recipe, plain.from, null)));
      }
    }
    return edges;
  }

  private List<Object> sample(String workload, Recipe.Way way, int count, IntUnaryOperator size) {
    List<Object> inputs = new ArrayList<>();
    for (int i = 0, draws = 0; i < count && draws < MAX_SAMPLED_DRAWS; i++) {
      Edge edge = draw(Recipe.fresh(way, workload, size.applyAsInt(i), i)).orElse(null);
      if (edge != null) {
        inputs.add(edge.input);
        draws += requireNonNull(edge.drawn).draws().size();
      }
    }
    return inputs;
  }

  /** Whether this input has what all of the workload's share, such as their order. */
  public boolean keepsRules(String workload, Object input) {
    return structure(workload).map(rules -> rules.isKeptBy(input)).orElse(true);
  }

  /** Whether its inputs can be taken apart, and so be edited. */
  boolean isEditable(String workload) {
    return structure(workload).isPresent();
  }

  /** A small input, as the first workload makes it. */
  public Optional<Edge> plain() {
    int size = Math.min(largestSize(), smallestSize() + 3);
    return make(Recipe.fresh(Recipe.Way.PLAIN, problem.workloads().get(0).name(), size, 0));
  }

  /** Nothing if the recipe gives no input that is fit to try. */
  public Optional<Edge> make(Recipe recipe) {
    try {
      Optional<Edge> made =
          recipe.isDrawn()
              ? draw(recipe)
                  .filter(
                      edge ->
                          recipe.way() == Recipe.Way.PLAIN
                              || structure(recipe.workload())
                                  .map(s -> s.isKeptBy(edge.input))
                                  .orElse(true))
              : parent(recipe).flatMap(parent -> edit(parent, recipe));
      return made.filter(this::isSafe);
    } catch (BadInputException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }

  private Optional<Edge> parent(Recipe recipe) {
    Recipe parent = requireNonNull(recipe.parent());
    Optional<Edge> known = parents.get(parent);
    if (known == null) {
      known = make(parent);
      // A fresh one has but one child.
      if (parent.parent() != null || parent.way() != Recipe.Way.PLAIN) {
        parents.put(parent, known);
      }
    }
    return known;
  }

  private long mixedSeed(Recipe recipe) {
    return new SplittableRandom(seed * 31 + recipe.seed()).nextLong();
  }

  private Optional<Edge> draw(Recipe recipe) {
    ProblemDefinition.Generator workload = problem.workload(recipe.workload());
    long mixed = mixedSeed(recipe);
    SteeredRandom random =
        switch (recipe.way()) {
          case PLAIN -> SteeredRandom.plain(mixed);
          case STEERED -> SteeredRandom.steered(mixed);
          default ->
              parent(recipe)
                  .map(p -> requireNonNull(p.drawn).varied(mixed, recipe.hints()))
                  .orElse(null);
        };
    var set = new InputSet(workload.name(), workload.sized() ? recipe.size() : null, null);
    try {
      return Optional.ofNullable(random)
          .map(
              draws ->
                  monitor.runProblemCode(
                      set.toString(), () -> workload.workload().generate(recipe.size(), draws)))
          .filter(this::isAllowed)
          .map(
              input ->
                  new Edge(
                      input,
                      recipe,
                      set,
                      new DrawnInput(
                          workload.workload(), recipe.size(), requireNonNull(random).draws())));
    } catch (BadInputException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }

  private Optional<Edge> edit(Edge parent, Recipe recipe) {
    long mixed = mixedSeed(recipe);
    return structure(recipe)
        .flatMap(
            structure ->
                monitor.runProblemCode(
                    "a record",
                    () ->
                        recipe.way() == Recipe.Way.EDITED
                            ? InputMutator.mutate(parent.input, structure, mixed, recipe.hints())
                            : InputMutator.stretch(
                                parent.input,
                                structure,
                                mixed,
                                recipe.size(),
                                recipe.variant(),
                                recipe.hints())))
        .filter(this::isAllowed)
        .map(input -> new Edge(input, recipe, parent.from, null));
  }

  /** Whether it is known to be of the size that it was made for. */
  public boolean hasItsSize(Edge edge) {
    Recipe drawn = edge.recipe.drawnAncestor();
    return edge.drawn != null
        || make(drawn)
            .filter(own -> InputMutator.keepsSize(own.input, edge.input, drawn.size()))
            .isPresent();
  }

  /** Puts ever smaller inputs to the test. */
  public void shrink(Edge edge, Predicate<Object> stillFails) {
    WorkloadInvariants structure = structure(edge.recipe).orElse(null);
    Predicate<Object> test = input -> isAllowed(input) && stillFails.test(input);
    if (edge.drawn != null) {
      edge.drawn.shrink(
          monitor.shrinkBudget(),
          input -> (structure == null || structure.isKeptBy(input)) && test.test(input));
    } else {
      // It is made again, since a strategy may have changed the first.
      WorkloadRange range = range(edge.recipe.workload());
      Predicate<Object> moved = input -> test.test(like(edge.input, input));
      make(edge.recipe)
          .ifPresent(
              again ->
                  InputTreeShrinking.towardsWorkload(
                      again.input,
                      requireNonNull(structure),
                      range,
                      monitor.shrinkBudget(),
                      moved));
    }
  }

  private static Object like(Object model, Object input) {
    return model instanceof OperationSequence sequence
        ? ((OperationSequence) input).onStructureOf(sequence)
        : input;
  }

  /** What sets apart this edge case, or one that was shrunk from it. */
  public Novelty noveltyOf(Edge edge, Object input) {
    if (edge.drawn != null && edge.recipe.size() <= largestSize()) {
      return Novelty.NONE;
    }
    Optional<Novelty> named =
        isEditable(edge.recipe.workload())
            ? range(edge.recipe.workload()).noveltyOf(input)
            : Optional.empty();
    return named.orElseGet(
        () ->
            new Novelty(
                edge.drawn != null
                    ? "a size above " + Words.count(largestSize())
                    : "nothing that could be named, but it was edited, and may break a rule of the workload",
                null));
  }

  private WorkloadRange range(String workload) {
    WorkloadRange known = ranges.get(workload);
    if (known == null) {
      WorkloadInvariants structure = structure(workload).orElseThrow();
      int large = Math.min(largestSize(), LARGE_SAMPLE);
      int count = problem.workload(workload).sized() ? Math.max(8, 20_000 / (large + 50)) : 400;
      known =
          new WorkloadRange(
              structure,
              requireNonNull(samples.get(workload)),
              Stream.of(Recipe.Way.PLAIN, Recipe.Way.STEERED)
                  .flatMap(way -> sample(workload, way, count, i -> large).stream())
                  .toList(),
              new WorkloadRange.Sizes(smallestSize() + SAMPLE_SIZES - 1, large, largestSize()));
      ranges.put(workload, known);
    }
    return known;
  }

  /**
   * Edited operations on a small structure, moved to the largest that is raced. A key may be out of
   * range only for the small one, which {@code .accepts} has no way to say.
   */
  public Optional<Edge> onLargestStructure(Edge edge) {
    int largest =
        Math.min(largestSize(), problem.strategy(problem.reference()).info().sizes().to());
    Integer size = edge.from().size();
    return edge.drawn == null
            && edge.input instanceof OperationSequence script
            && size != null
            && size < largest
        ? Optional.of(
            new Edge(script.withSize(largest), edge.recipe, edge.from.withSize(largest), null))
        : Optional.empty();
  }

  /**
   * Makes inputs like this one unsafe, since it was slow. Its length is the likeliest cause, then
   * its largest number, then a negative one.
   */
  public void keepAwayFrom(Edge edge) {
    long parts = ContentHash.digest(edge.input).parts();
    if (parts > LARGE_SAMPLE) {
      mostParts = parts / 2;
      return;
    }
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

  private boolean isSafe(Edge edge) {
    if (mostParts < Long.MAX_VALUE && ContentHash.digest(edge.input).parts() > mostParts) {
      return false;
    } else if (least == Double.NEGATIVE_INFINITY && most == Double.POSITIVE_INFINITY) {
      return true;
    }
    var numbers = InputMutator.numbers(edge.input());
    return numbers.getMin() >= least && numbers.getMax() <= most;
  }

  private boolean isAllowed(Object input) {
    try {
      return problem.accepts() == null
          || monitor.runProblemCode(".accepts", () -> problem.allows(input));
    } catch (BadInputException e) {
      return false;
    }
  }
}
