package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes inputs that a workload would not: moves parts of one of its inputs to edge values, and
 * keeps its invariants.
 */
public final class InputMutator {
  final WorkloadInvariants invariants;
  final Random random;

  /** Values for the change to use. */
  final List<Hint> hints;

  private InputMutator(WorkloadInvariants invariants, long seed, List<Hint> hints) {
    this.hints = hints;
    this.invariants = invariants;
    this.random = new Random(seed);
  }

  /** Returns nothing if this seed's change would break the structure. */
  public static Optional<Object> mutate(
      Object input, WorkloadInvariants invariants, long seed, List<Hint> hints) {
    var mutator = new InputMutator(invariants, seed, hints);
    return mutator.edit(input, mutator::changeSome);
  }

  /** Makes a list of the input about so long, in one of the ways that {@link Stretching} has. */
  public static Optional<Object> stretch(
      Object input,
      WorkloadInvariants invariants,
      long seed,
      int length,
      int way,
      List<Hint> hints) {
    var mutator = new InputMutator(invariants, seed, hints);
    return mutator.edit(input, tree -> new Stretching(mutator, length).applyTo(tree, way));
  }

  private Optional<Object> edit(Object input, Consumer<InputTree> edit) {
    try {
      InputTree tree = invariants.treeOf(input);
      edit.accept(tree);
      return invariants.build(tree);
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }

  /** Whether a collection or an array in it holds a null. */
  public static boolean holdsNull(Object input) {
    return partsOf(input)
        .filter(part -> !(part.value instanceof Record))
        .flatMap(part -> part.parts.stream())
        .anyMatch(item -> item.value == null);
  }

  /**
   * Whether a mutated input is known to have kept its size: the size is one of its lengths, and no
   * length has changed.
   */
  public static boolean keepsSize(Object before, Object after, int size) {
    List<Integer> lengths = lengths(before);
    return size > 0 && lengths.contains(size) && lengths.equals(lengths(after));
  }

  /** Of its texts, arrays and collections; none if it is too large to take apart. */
  public static List<Integer> lengths(Object input) {
    return partsOf(input).filter(InputTree::isResizable).map(part -> part.parts.size()).toList();
  }

  private static Stream<InputTree> partsOf(Object input) {
    try {
      return InputTree.of(input, Set.of()).descendants().stream();
    } catch (InputTree.TooLarge e) {
      return Stream.empty();
    }
  }

  /** The numbers in an input, which may tell what made the reference hang. */
  public static DoubleSummaryStatistics numbers(Object input) {
    return partsOf(input)
        .map(part -> part.value)
        .filter(EdgeValues::isNumber)
        .mapToDouble(n -> ((Number) requireNonNull(n)).doubleValue())
        .filter(n -> !Double.isNaN(n))
        .summaryStatistics();
  }

  List<InputTree> freeParts(InputTree tree) {
    List<InputTree> free = new ArrayList<>();
    for (InputTree part : tree.descendants()) {
      if ((part.isResizable() || isEditable(part)) && invariants.isFree(part)) {
        free.add(part);
      }
    }
    return free;
  }

  /** A path is chosen first, so that a lone argument gets as many turns as a long array. */
  List<InputTree> atOnePath(List<InputTree> parts) {
    Map<String, List<InputTree>> byPath = new LinkedHashMap<>();
    parts.forEach(part -> byPath.computeIfAbsent(part.path, path -> new ArrayList<>()).add(part));
    return pick(List.copyOf(byPath.values()));
  }

  private void changeSome(InputTree tree) {
    boolean changed =
        random.nextInt(4) == 0
            ? new Refill(this).applyTo(tree, true)
            : !hints.isEmpty()
                && random.nextBoolean()
                && new HintedEdit(this, hints.get(0)).applyTo(tree);
    for (int i = changed ? random.nextInt(4) / 3 : 1 + random.nextInt(3); i > 0; i--) {
      change(tree);
    }
  }

  private void change(InputTree tree) {
    List<InputTree> free = freeParts(tree);
    if (free.isEmpty()) {
      return;
    }
    List<InputTree> peers = atOnePath(free);
    InputTree chosen = pick(peers);
    if (chosen.isResizable()) {
      new ListEdit(this, chosen).apply(free);
    } else {
      new LeafEdit(this, chosen).apply(peers, free);
    }
  }

  /** Gives this value to a leaf of its type. */
  void put(@Nullable Object value, InputTree leaf) {
    boolean wide = value instanceof InputTree.CodePoint c && !Character.isBmpCodePoint(c.value());
    if (value != null
        && leaf.kind == InputTree.Kind.LEAF
        && leaf.value != null
        && typeOf(leaf.value).equals(typeOf(value))
        && (!wide || invariants.mayWiden(leaf))) {
      leaf.value = value;
    }
  }

  private static Class<?> typeOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  static boolean isEditable(InputTree part) {
    return part.value instanceof Boolean
        || part.value instanceof Enum
        || EdgeValues.isNumber(part.value)
        || part.value instanceof Character
        || part.value instanceof InputTree.CodePoint;
  }

  /** Items that may be added to this list. */
  List<InputTree> fillers(InputTree list) {
    List<InputTree> examples = invariants.examples(list.path + "[]");
    // A row from another input might not fit this one.
    return examples.isEmpty()
            || !examples.stream()
                .limit(20)
                .flatMap(example -> example.descendants().stream())
                .allMatch(invariants::isFree)
        ? List.copyOf(list.parts)
        : examples;
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
