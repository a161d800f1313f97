package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes inputs that a workload would not: moves parts of one of its inputs to edge values, and
 * keeps its invariants.
 */
public final class InputMutator {
  private static final int[] LENGTHS = {
    0, 0, 1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257
  };
  private static final int MAX_GROWTH = 600;

  private final WorkloadInvariants invariants;
  private final Random random;

  private InputMutator(WorkloadInvariants invariants, long seed) {
    this.invariants = invariants;
    this.random = new Random(seed);
  }

  /** Returns nothing if this seed's change would break the structure. */
  public static Optional<Object> mutate(Object input, WorkloadInvariants invariants, long seed) {
    try {
      var mutator = new InputMutator(invariants, seed);
      InputTree tree = invariants.treeOf(input);
      for (int i = mutator.random.nextInt(3); i >= 0; i--) {
        mutator.change(tree);
      }
      return invariants.build(tree);
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }

  /**
   * Whether a mutated input is known to have kept its size: the size is one of its lengths, and no
   * length has changed.
   */
  public static boolean keepsSize(Object before, Object after, int size) {
    try {
      List<Integer> lengths = lengths(before);
      return size > 0 && lengths.contains(size) && lengths.equals(lengths(after));
    } catch (InputTree.TooLarge e) {
      return false;
    }
  }

  private static List<Integer> lengths(Object input) {
    return InputTree.of(input, Set.of()).descendants().stream()
        .filter(InputTree::isResizable)
        .map(part -> part.parts.size())
        .toList();
  }

  /** The numbers in an input, which may tell what made the reference hang. */
  public static DoubleSummaryStatistics numbers(Object input) {
    try {
      return InputTree.of(input, Set.of()).descendants().stream()
          .map(part -> part.value)
          .filter(EdgeValues::isNumber)
          .mapToDouble(n -> ((Number) requireNonNull(n)).doubleValue())
          .filter(n -> !Double.isNaN(n))
          .summaryStatistics();
    } catch (InputTree.TooLarge e) {
      return new DoubleSummaryStatistics();
    }
  }

  /** The same input with -1 for every whole number below that, if it has any such. */
  public static Optional<Object> barelyNegative(Object input, WorkloadInvariants invariants) {
    try {
      InputTree tree = invariants.treeOf(input);
      List<InputTree> low =
          tree.descendants().stream()
              .filter(
                  part ->
                      part.value instanceof Number n && EdgeValues.isWhole(n) && n.longValue() < -1)
              .toList();
      low.forEach(part -> part.value = EdgeValues.whole((Number) requireNonNull(part.value), -1));
      return low.isEmpty() ? Optional.empty() : invariants.build(tree);
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }

  /** A path is chosen first, so that a lone argument gets as many turns as a long array. */
  private void change(InputTree tree) {
    List<InputTree> free =
        tree.descendants().stream()
            .filter(part -> invariants.isFree(part) && (part.isResizable() || isEditable(part)))
            .toList();
    if (free.isEmpty()) {
      return;
    }
    String path = pick(free.stream().map(part -> part.path).distinct().toList());
    List<InputTree> peers = free.stream().filter(part -> part.path.equals(path)).toList();
    InputTree chosen = pick(peers);
    if (chosen.isResizable()) {
      resize(chosen);
      return;
    }
    switch (random.nextInt(10)) {
      case 0 -> peers.forEach(part -> part.value = edgeValue(part));
      case 1 -> copy(edgeValue(chosen), peers);
      case 2 -> copy(edgeValue(chosen), free);
      case 3 -> copy(chosen.value, List.of(pick(free)));
      case 4 -> copy(edgeValue(chosen), List.of(chosen, pick(free)));
      case 5 -> peers.forEach(part -> part.value = mirrored(part));
      case 6 -> setAllNear(edgeValue(chosen), free, tree);
      default -> chosen.value = edgeValue(chosen);
    }
  }

  /**
   * Makes all whole numbers nearly this one, or puts a character beyond 16 bits into every text.
   */
  private void setAllNear(@Nullable Object edge, List<InputTree> free, InputTree tree) {
    if (edge instanceof Number n && EdgeValues.isWhole(n)) {
      free.forEach(
          part ->
              copy(
                  EdgeValues.whole(
                      n, n.longValue() - (long) Long.signum(n.longValue()) * random.nextInt(3)),
                  List.of(part)));
      return;
    }
    for (InputTree text : tree.descendants()) {
      // It takes the place of two, so that the length in chars stays.
      if (text.isText() && text.parts.size() > 1 && invariants.isFree(text.parts.get(0))) {
        text.parts.remove(0);
        text.parts.get(0).value =
            new InputTree.CodePoint(EdgeValues.supplementaryCharacter(random));
      }
    }
  }

  private static boolean isEditable(InputTree part) {
    return EdgeValues.isNumber(part.value)
        || part.value instanceof Character
        || part.value instanceof InputTree.CodePoint;
  }

  private void copy(@Nullable Object value, List<InputTree> into) {
    boolean wide = value instanceof InputTree.CodePoint c && !Character.isBmpCodePoint(c.value());
    for (InputTree part : into) {
      if (value != null
          && (!wide || invariants.mayWiden(part))
          && part.kind == InputTree.Kind.LEAF
          && part.value != null
          && part.value.getClass() == value.getClass()) {
        part.value = value;
      }
    }
  }

  private @Nullable Object edgeValue(InputTree leaf) {
    if (leaf.value instanceof Number number && EdgeValues.isNumber(number)) {
      return EdgeValues.edgeLike(number, random);
    } else if (leaf.value instanceof Character) {
      return (char) EdgeValues.character(random, false);
    }
    return leaf.value instanceof InputTree.CodePoint
        ? new InputTree.CodePoint(EdgeValues.character(random, invariants.mayWiden(leaf)))
        : leaf.value;
  }

  /** The other sign, or the other case. */
  private static @Nullable Object mirrored(InputTree leaf) {
    if (leaf.value instanceof Number n && EdgeValues.isNumber(n)) {
      return EdgeValues.isWhole(n)
          ? EdgeValues.whole(n, -n.longValue())
          : EdgeValues.real(n, -n.doubleValue());
    }
    return leaf.value instanceof InputTree.CodePoint c
        ? new InputTree.CodePoint(
            Character.isUpperCase(c.value())
                ? Character.toLowerCase(c.value())
                : Character.toUpperCase(c.value()))
        : leaf.value;
  }

  private void resize(InputTree list) {
    List<InputTree> parts = list.parts;
    List<InputTree> examples = invariants.examples(list.path + "[]");
    // A row from another input might not fit this one.
    if (examples.isEmpty()
        || !examples.stream()
            .limit(20)
            .flatMap(example -> example.descendants().stream())
            .allMatch(invariants::isFree)) {
      examples = List.copyOf(parts);
    }
    int end = new int[] {0, parts.size(), random.nextInt(parts.size() + 1)}[random.nextInt(3)];
    int way = random.nextInt(list.isText() ? 8 : 5);
    if (list.isText() && random.nextInt(30) == 0) {
      parts.clear();
      EdgeValues.LOWEST_HASH
          .chars()
          .forEach(c -> parts.add(InputTree.leaf(list.path + "[]", new InputTree.CodePoint(c))));
    } else if (way >= 5) {
      parts.add(
          end,
          InputTree.leaf(
              list.path + "[]", new InputTree.CodePoint(EdgeValues.character(random, true))));
    } else if (examples.isEmpty()) {
      return;
    } else if (way == 0) {
      int length =
          Math.min(
              LENGTHS[random.nextInt(LENGTHS.length)],
              MAX_GROWTH / pick(examples).descendants().size());
      parts.subList(Math.min(length, parts.size()), parts.size()).clear();
      InputTree same = random.nextBoolean() && !parts.isEmpty() ? pick(parts) : null;
      while (parts.size() < length) {
        parts.add((same != null ? same : pick(examples)).copy());
      }
    } else if (way == 1 && !parts.isEmpty()) {
      int index = random.nextInt(parts.size());
      parts.add(index, parts.get(index).copy());
    } else if (way == 2 && end < parts.size() && random.nextInt(3) == 0) {
      parts.subList(0, end).clear();
    } else if (way == 2 && !parts.isEmpty()) {
      parts
          .subList(
              Math.min(end, parts.size() - 1),
              random.nextBoolean() ? parts.size() : Math.min(end + 1, parts.size()))
          .clear();
    } else {
      // What is rare in a workload is often a separator, so each kind of item gets an equal chance.
      parts.add(end, pick(list.isText() ? separators(examples) : examples).copy());
    }
  }

  private List<InputTree> separators(List<InputTree> characters) {
    List<InputTree> marks =
        Stream.generate(() -> pick(characters))
            .limit(40)
            .filter(
                c ->
                    c.value instanceof InputTree.CodePoint point
                        && !Character.isLetterOrDigit(point.value()))
            .toList();
    return marks.isEmpty() ? characters : marks;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
