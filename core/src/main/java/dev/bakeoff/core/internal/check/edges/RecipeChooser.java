package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.mutation.Hint;
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Chooses the next input of a coverage-guided search. It keeps each input on which the code did
 * something new, varies those, and feeds in the values that the code mentions and compares.
 */
final class RecipeChooser {
  /** Small ones come more often, since what they show is easy to read. */
  private static final int[] SIZES = {1, 2, 3, 0, 2, 4, 1, 3, 5, 2, 8, 6, 3, 13, 4, 33, 70};

  /** The constants that are taken for the length of a block, or a threshold. */
  private static final int MIN_BOUNDARY = 4;

  private static final int MAX_BOUNDARY = 70_000;
  private static final int MAX_THRESHOLD = 1_100_000;

  /** A long input costs as much as many short ones, so a large boundary gets fewer. */
  private static final int PARTS_FOR_A_BOUNDARY = 100_000;

  private static final long STEPS_FOR_A_TURN = 200_000;

  private static final int MAX_HINTS = 3;
  private static final int MAX_WAYS = 16;
  private static final int MIN_WAYS = 5;

  /** Another JVM makes an input again from all its ancestors. */
  private static final int MAX_DEPTH = 40;

  private record Kept(Recipe recipe, long cost, List<Hint> compared) {}

  private final ProblemDefinition problem;
  private final EdgeCases cases;
  private final Tracer tracer;
  private final SplittableRandom random;
  private final List<Kept> drawn = new ArrayList<>();
  private final List<Kept> all = new ArrayList<>();

  /** The boundaries that are still to be tried. The shortest go first. */
  private final NavigableSet<Integer> boundaries = new TreeSet<>();

  private final List<Integer> triedBoundaries = new ArrayList<>();
  private final Set<Long> knownBoundaries = new HashSet<>();
  private final Deque<Recipe> planned = new ArrayDeque<>();
  private final Map<Long, Integer> comparedWith = new HashMap<>();

  /** The workloads whose habits of length the reference does not need. */
  final Set<String> loose = new HashSet<>();

  private int constantsRead;
  private int turn;

  RecipeChooser(ProblemDefinition problem, EdgeCases cases, Tracer tracer, long seed) {
    this.problem = problem;
    this.cases = cases;
    this.tracer = tracer;
    this.random = new SplittableRandom(seed);
  }

  /** Is told of each input on which the code did something new. */
  void keep(EdgeCases.Edge edge, long cost, List<Hint> compared) {
    Recipe recipe = edge.recipe();
    if (recipe.isDrawn()) {
      compared.forEach(hint -> planPastThreshold(edge, hint));
    }
    if (recipe.depth() < MAX_DEPTH) {
      var kept = new Kept(recipe, cost, compared);
      all.add(kept);
      if (recipe.isDrawn() && recipe.size() <= cases.largestSize()) {
        drawn.add(kept);
      }
    }
    // What many inputs are held against, such as a buffer's length, is as good as a constant.
    compared.stream()
        .flatMap(hint -> hint.value() instanceof Long value ? Stream.of(value) : Stream.empty())
        .distinct()
        .filter(
            value ->
                value > cases.smallestSize() + 100
                    && comparedWith.merge(value, 1, Integer::sum) == 4)
        .forEach(this::addBoundary);
  }

  /**
   * Plans one plain input past a large number that the code held against a length of this one, as
   * it does before it takes a parallel path. Not every large constant is worth so long an input.
   */
  private void planPastThreshold(EdgeCases.Edge edge, Hint hint) {
    Long length = hint.replaced();
    Recipe recipe = edge.recipe();
    if (hint.value() instanceof Long threshold
        && threshold > MAX_BOUNDARY
        && threshold <= MAX_THRESHOLD
        && length != null
        && length > 1
        && InputMutator.lengths(edge.input()).contains(length.intValue())
        && knownBoundaries.add(threshold)) {
      long size = Math.min(MAX_THRESHOLD, (threshold + length) * recipe.size() / length);
      planned.add(Recipe.fresh(Recipe.Way.PLAIN, recipe.workload(), (int) size, random.nextLong()));
    }
  }

  /** An input that the workload could make, at a size up to its largest. */
  Recipe within() {
    if (drawn.isEmpty() || random.nextInt(3) == 0) {
      return fresh(Recipe.Way.STEERED);
    }
    Kept parent = pick(drawn);
    List<Hint> hints = random.nextInt(5) < 2 ? List.of() : hints(parent);
    int size = parent.recipe.size();
    if (random.nextInt(5) == 0) {
      if (!hints.isEmpty()
          && hints.get(0).value() instanceof Long value
          && value >= 0
          && value <= 300) {
        size = value.intValue();
      }
      size += random.nextInt(-1, 2);
    }
    size = Math.max(cases.smallestSize(), Math.min(cases.largestSize(), size));
    return new Recipe(
        Recipe.Way.REDRAWN,
        parent.recipe,
        parent.recipe.workload(),
        size,
        random.nextLong(),
        0,
        hints,
        false);
  }

  /** An input that it might not. */
  Recipe outside() {
    Kept parent = all.isEmpty() || random.nextInt(3) == 0 ? plainParent() : affordable(pick(all));
    return cases.isEditable(parent.recipe.workload())
        ? new Recipe(
            Recipe.Way.EDITED,
            parent.recipe,
            parent.recipe.workload(),
            0,
            random.nextLong(),
            0,
            hints(parent),
            isLoose(parent.recipe))
        : within();
  }

  private boolean isLoose(Recipe parent) {
    return parent.loose() || (loose.contains(parent.workload()) && random.nextBoolean());
  }

  private Kept plainParent() {
    return new Kept(
        fresh(random.nextBoolean() ? Recipe.Way.PLAIN : Recipe.Way.STEERED), 0, List.of());
  }

  /** A costly one gets fewer turns, or in code with few branches it would take all the steps. */
  private Kept affordable(Kept parent) {
    return random.nextLong(parent.cost + 1) <= STEPS_FOR_A_TURN ? parent : plainParent();
  }

  /** An input whose length is at a boundary; nothing if the code mentions none. */
  Optional<Recipe> atBoundary() {
    for (List<Hint> constants = tracer.constants();
        constantsRead < constants.size();
        constantsRead++) {
      if (constants.get(constantsRead).value() instanceof Long value) {
        addBoundary(value);
      }
    }
    if (planned.isEmpty() && !boundaries.isEmpty()) {
      plan(requireNonNull(boundaries.pollFirst()));
    } else if (planned.isEmpty() && !triedBoundaries.isEmpty() && !all.isEmpty()) {
      // Each has had its plain turns, so now what is interesting in a short input is moved there.
      int boundary = Math.min(pickAny(triedBoundaries), pickAny(triedBoundaries));
      planned.add(stretched(affordable(pick(all)).recipe, boundary, MAX_WAYS));
    }
    return Optional.ofNullable(planned.poll());
  }

  private void addBoundary(long value) {
    if (value >= MIN_BOUNDARY && value <= MAX_BOUNDARY && knownBoundaries.add(value)) {
      boundaries.add((int) value);
    }
  }

  private void plan(int boundary) {
    triedBoundaries.add(boundary);
    // A path that begins at a threshold may then work in blocks, whose size is a power of two.
    int wholeBlocks = 2 * Integer.highestOneBit(boundary);
    int ways = Math.max(MIN_WAYS, Math.min(MAX_WAYS, PARTS_FOR_A_BOUNDARY / boundary));
    for (ProblemDefinition.Generator workload : problem.workloads()) {
      // The workload's own inputs keep whatever ties their lengths together.
      if (workload.sized()
          && (cases.isEditable(workload.name()) || boundary < cases.largestSize())) {
        for (int size :
            ways > MIN_WAYS
                ? List.of(boundary - 1, boundary, boundary + 1, 2 * boundary, wholeBlocks)
                : List.of(boundary + 1)) {
          if (size >= cases.smallestSize()
              && (size <= cases.largestSize() || cases.isEditable(workload.name()))) {
            Recipe.Way way = random.nextInt(3) == 0 ? Recipe.Way.STEERED : Recipe.Way.PLAIN;
            planned.add(Recipe.fresh(way, workload.name(), size, random.nextLong()));
          }
        }
      }
    }
    for (int way = ways > MIN_WAYS ? 0 : 2; way < ways; way++) {
      planned.add(stretched(fresh(Recipe.Way.PLAIN), boundary, way));
    }
  }

  private Recipe stretched(Recipe parent, int boundary, int way) {
    List<Hint> hints = random.nextInt(3) == 0 ? List.of() : someOf(tracer.constants());
    return new Recipe(
        Recipe.Way.STRETCHED,
        parent,
        parent.workload(),
        boundary,
        random.nextLong(),
        way,
        hints,
        isLoose(parent));
  }

  private Recipe fresh(Recipe.Way way) {
    String workload = problem.workloads().get(turn % problem.workloads().size()).name();
    int size = cases.smallestSize() + SIZES[turn++ / problem.workloads().size() % SIZES.length];
    return Recipe.fresh(way, workload, Math.min(size, cases.largestSize()), random.nextLong());
  }

  /** The cheaper of two, of which one is among the latest: those have had the fewest turns. */
  private Kept pick(List<Kept> kept) {
    Kept any = pickAny(kept);
    Kept late = kept.get(kept.size() - 1 - random.nextInt(1 + kept.size() / 4));
    Kept chosen = random.nextBoolean() ? any : late;
    Kept other = pickAny(kept);
    return other.cost * 4 < chosen.cost ? other : chosen;
  }

  private List<Hint> hints(Kept parent) {
    return someOf(
        random.nextBoolean() && !parent.compared.isEmpty() ? parent.compared : tracer.constants());
  }

  /** A few that stand together in the code, and so are likely to belong together in an input. */
  private List<Hint> someOf(List<Hint> hints) {
    int from = hints.isEmpty() ? 0 : random.nextInt(hints.size());
    return List.copyOf(hints.subList(from, Math.min(hints.size(), from + MAX_HINTS)));
  }

  private <T> T pickAny(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
