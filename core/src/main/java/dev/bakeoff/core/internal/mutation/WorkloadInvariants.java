package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What all the inputs of a workload share, and an edge case must keep: order, distinctness, shape,
 * equal lengths and indices in range. Their range of values and their alphabet are no part of it.
 */
public final class WorkloadInvariants {
  private static final int MAX_TUPLE = 4;
  private static final int MAX_SAMPLE_PARTS = 5_000;
  private static final double MAX_INDEX = 1e9;

  private final Set<String> tuples;
  private final Set<String> tied;
  private final Set<String> perhapsTied;
  private final Map<String, List<Predicate<InputTree>>> rules;
  private final Map<String, Comparator<InputTree>> orders;
  private final InputPartsByPath samples;

  /** NaN and -0.0 have no place in an order that both {@code <} and {@code compare} would give. */
  private boolean ordersReals;

  /**
   * @param plain inputs as the workload makes them, small ones of many sizes
   * @param steered more of them, which show what the plain ones share only by luck
   */
  private WorkloadInvariants(List<Object> plain, List<Object> steered) {
    this.tuples = new HashSet<>();
    this.rules = new HashMap<>();
    this.orders = new HashMap<>();
    List<Object> all = Stream.concat(plain.stream(), steered.stream()).toList();
    var untupled = new InputPartsByPath(treesOf(all));
    for (String path :
        untupled.where(
            part ->
                part.kind == InputTree.Kind.LIST
                    && !part.isText()
                    && part.parts.size() <= MAX_TUPLE)) {
      if (untupled.at(path).stream().map(part -> part.parts.size()).distinct().count() == 1) {
        tuples.add(path);
      }
    }
    this.samples = tuples.isEmpty() ? untupled : new InputPartsByPath(treesOf(all));
    LengthInvariants lengths = LengthInvariants.find(samples);
    this.tied = lengths.tied;
    this.perhapsTied = lengths.perhapsTied;
    var unsteered = new InputPartsByPath(treesOf(plain));
    for (String path : samples.where(InputTree::isResizable)) {
      int width =
          samples.at(path).stream()
              .flatMap(list -> list.parts.stream())
              .mapToInt(item -> item.kind == InputTree.Kind.TUPLE ? item.parts.size() : 0)
              .min()
              .orElse(0);
      if (BalancedBrackets.arePaired(samples.at(path))) {
        require(path, BalancedBrackets::isBalanced);
      }
      for (int field = -1; field < width; field++) {
        learnOrder(path, field, unsteered.at(path));
      }
    }
    samples.where(part -> part.kind == InputTree.Kind.TUPLE).forEach(this::learnRelations);
  }

  private WorkloadInvariants(WorkloadInvariants strict) {
    this.tuples = strict.tuples;
    this.tied = strict.tied;
    this.perhapsTied = Set.of();
    this.rules = strict.rules;
    this.orders = strict.orders;
    this.samples = strict.samples;
    this.ordersReals = strict.ordersReals;
  }

  /** The same, where lists that the workload makes of one length, or equally long, need not be. */
  public WorkloadInvariants loosened() {
    return new WorkloadInvariants(this);
  }

  /** For each list that {@link #loosened} sets free, this input with an item less there. */
  public List<Object> shortened(Object input) {
    List<Object> inputs = new ArrayList<>();
    for (String path : new TreeSet<>(perhapsTied)) {
      InputTree tree = treeOf(input);
      tree.descendants().stream()
          .filter(list -> list.path.equals(path) && !list.parts.isEmpty())
          .forEach(list -> list.parts.remove(list.parts.size() - 1));
      tree.build().ifPresent(inputs::add);
    }
    return inputs;
  }

  /** Returns nothing if the inputs are too large to take apart. */
  public static Optional<WorkloadInvariants> of(List<Object> plain, List<Object> steered) {
    try {
      return Stream.concat(plain.stream(), steered.stream())
              .allMatch(
                  input -> InputTree.of(input, Set.of()).descendants().size() <= MAX_SAMPLE_PARTS)
          ? Optional.of(new WorkloadInvariants(plain, steered))
          : Optional.empty();
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }

  private List<InputTree> treesOf(List<Object> inputs) {
    return inputs.stream().map(this::treeOf).toList();
  }

  InputTree treeOf(Object input) {
    return InputTree.of(input, tuples);
  }

  /**
   * @param field the part of each item that counts, or -1 for all of it
   */
  private void learnOrder(String path, int field, List<InputTree> unsteered) {
    UnaryOperator<InputTree> key =
        item -> field < 0 || item.parts.size() <= field ? item : item.parts.get(field);
    UnaryOperator<List<InputTree>> keys = items -> items.stream().map(key).toList();
    List<InputTree> lists = samples.at(path);
    boolean sorted = false;
    for (int direction : new int[] {1, -1}) {
      if (lists.get(0).kind == InputTree.Kind.LIST
          && OrderInvariants.always(
              lists, items -> OrderInvariants.isSorted(keys.apply(items), direction))) {
        sorted = true;
        require(path, list -> OrderInvariants.isSorted(keys.apply(list.parts), direction));
        orders.putIfAbsent(
            path,
            (a, b) ->
                direction
                    * Integer.signum(requireNonNullElse(key.apply(a).compare(key.apply(b)), 0)));
        ordersReals |=
            lists.stream()
                .flatMap(list -> list.descendants().stream())
                .anyMatch(part -> EdgeValues.isReal(part.value));
      }
    }
    // A search of sorted keys may find any of several equal ones, so there even lucky distinctness
    // is kept.
    if (OrderInvariants.always(
        sorted ? unsteered : lists, items -> OrderInvariants.isDistinct(keys.apply(items)))) {
      require(path, list -> OrderInvariants.isDistinct(keys.apply(list.parts)));
    }
  }

  /** Such as a start that is never after its end, unless that follows from their ranges alone. */
  private void learnRelations(String path) {
    List<InputTree> all = samples.at(path);
    int width = all.stream().mapToInt(tuple -> tuple.parts.size()).min().orElse(0);
    List<Integer> numbers =
        IntStream.range(0, width)
            .boxed()
            .filter(i -> all.stream().allMatch(t -> EdgeValues.isNumber(t.parts.get(i).value)))
            .toList();
    for (int i : numbers) {
      double least = all.stream().mapToDouble(t -> number(t, i)).min().orElseThrow();
      double most = all.stream().mapToDouble(t -> number(t, i)).max().orElseThrow();
      for (int j : numbers) {
        if (i == j
            || all.stream().noneMatch(t -> number(t, j) < most)
            || all.stream().noneMatch(t -> number(t, j) > least)) {
          continue;
        }
        requireIfAlways(path, t -> number(t, i) != number(t, j));
        boolean below = requireIfAlways(path, t -> number(t, i) <= number(t, j));
        // Small numbers that begin there are likely indices, where large ones may be times.
        if (below && !path.contains("[]") && (least == 0 || least == 1) && most < MAX_INDEX) {
          require(path, t -> number(t, i) >= least);
        }
      }
    }
  }

  private static double number(InputTree tuple, int field) {
    return tuple.parts.size() > field && tuple.parts.get(field).value instanceof Number n
        ? n.doubleValue()
        : Double.NaN;
  }

  private boolean requireIfAlways(String path, Predicate<InputTree> rule) {
    boolean always = samples.at(path).stream().allMatch(rule);
    if (always) {
      require(path, rule);
    }
    return always;
  }

  private void require(String path, Predicate<InputTree> rule) {
    rules.computeIfAbsent(path, s -> new ArrayList<>()).add(rule);
  }

  /** Whether its value, or its length, may be changed. */
  boolean isFree(InputTree part) {
    return isFree(part.path);
  }

  boolean isPerhapsTied(InputTree part) {
    return perhapsTied.contains(part.path) && part.isResizable();
  }

  private boolean isFree(String path) {
    return !tied.contains(path) && !perhapsTied.contains(path);
  }

  /** Whether this is a character of a text that may get longer. */
  boolean mayWiden(InputTree character) {
    String path = character.path;
    return isFree(path.endsWith("[]") ? path.substring(0, path.length() - 2) : path);
  }

  /** What the samples have at this path. */
  List<InputTree> examples(String path) {
    return samples.at(path);
  }

  /** Sorts what must be sorted, and builds the input if it then has all the structure. */
  Optional<Object> build(InputTree given) {
    InputTree tree = orders.isEmpty() ? given : given.copy();
    List<InputTree> all = orders.isEmpty() ? List.of() : tree.descendants();
    for (int i = all.size() - 1; i >= 0; i--) {
      Comparator<InputTree> order = orders.get(all.get(i).path);
      // Items that have no order, as with a null among them, fail the rule.
      if (order != null && all.get(i).parts.stream().allMatch(item -> item.compare(item) != null)) {
        all.get(i).parts.sort(order);
      }
    }
    return holds(tree) ? tree.build() : Optional.empty();
  }

  public boolean isKeptBy(Object input) {
    try {
      return holds(treeOf(input));
    } catch (InputTree.TooLarge e) {
      return false;
    }
  }

  private boolean holds(InputTree tree) {
    for (InputTree part : tree.descendants()) {
      boolean unordered =
          ordersReals
              && part.value instanceof Number n
              && (Double.isNaN(n.doubleValue()) || Double.compare(n.doubleValue(), -0.0) == 0);
      if (unordered
          || (part.kind != InputTree.Kind.LEAF
              && !rules.getOrDefault(part.path, List.of()).stream()
                  .allMatch(rule -> rule.test(part)))) {
        return false;
      }
    }
    return true;
  }
}
