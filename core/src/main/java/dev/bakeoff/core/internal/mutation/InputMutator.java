package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  final WorkloadInvariants invariants;
  final Random random;

  private InputMutator(WorkloadInvariants invariants, long seed) {
    this.invariants = invariants;
    this.random = new Random(seed);
  }

  /**
   * Returns nothing if this seed's change would break the structure.
   *
   * @param hint a value for the change to use
   */
  public static Optional<Object> mutate(
      Object input, WorkloadInvariants invariants, long seed, @Nullable Hint hint) {
    return edit(
        input,
        invariants,
        seed,
        (mutator, tree) -> {
          boolean hinted = hint != null && new HintedEdit(mutator, hint).applyTo(tree);
          for (int i = hinted ? mutator.random.nextInt(4) / 3 : 1 + mutator.random.nextInt(3);
              i > 0;
              i--) {
            mutator.change(tree);
          }
        });
  }

  /** Makes a list of the input about so long, in one of the ways that {@link Stretching} has. */
  public static Optional<Object> stretch(
      Object input,
      WorkloadInvariants invariants,
      long seed,
      int length,
      int way,
      @Nullable Hint hint) {
    return edit(
        input,
        invariants,
        seed,
        (mutator, tree) -> new Stretching(mutator, length).applyTo(tree, way, hint));
  }

  private static Optional<Object> edit(
      Object input,
      WorkloadInvariants invariants,
      long seed,
      BiConsumer<InputMutator, InputTree> edit) {
    try {
      InputTree tree = invariants.treeOf(input);
      edit.accept(new InputMutator(invariants, seed), tree);
      return invariants.build(tree);
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }

  /** Whether a collection or an array in it holds a null. */
  public static boolean holdsNull(Object input) {
    try {
      return InputTree.of(input, Set.of()).descendants().stream()
          .filter(part -> !(part.value instanceof Record))
          .flatMap(part -> part.parts.stream())
          .anyMatch(item -> item.value == null);
    } catch (InputTree.TooLarge e) {
      return false;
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

  private void changeList(InputTree list, List<InputTree> free) {
    int way = random.nextInt(12);
    if (way == 0 && list.isText()) {
      // Both have the hash code of the other, and so does whatever they end.
      InputTree other = pick(free.stream().filter(InputTree::isText).toList());
      String stem = random.nextBoolean() ? list.text() : "";
      other.setText(stem + "BB");
      list.setText(stem + (other.equals(list) ? pick(List.of("Aa", "BB", "AaBB", "Aa BB")) : "Aa"));
    } else if (way <= 2 && list.isText()) {
      replaceDigits(list, () -> EdgeValues.digits(random));
    } else if (way == 0
        && !list.parts.isEmpty()
        && !(list.value != null
            && list.value.getClass().isArray()
            && !(list.value instanceof Object[]))) {
      // In a map it is a key or a value that may be null.
      InputTree holder = list.value instanceof Map ? pick(list.parts) : list;
      int index = random.nextInt(holder.parts.size());
      holder.parts.set(index, InputTree.leaf(holder.parts.get(index).path, null));
    } else {
      resize(list);
    }
  }

  /** Gives one run of digits in a text, or all, other digits. A text without any gains some. */
  void replaceDigits(InputTree text, Supplier<String> digits) {
    Matcher runs = DIGITS.matcher(text.text());
    long count = runs.results().count();
    int chosen = random.nextInt(4) == 0 ? -1 : random.nextInt((int) Math.max(1, count));
    String other = digits.get();
    int[] next = {0};
    text.setText(
        count == 0
            ? new StringBuilder(text.text())
                .insert(random.nextInt(text.text().length() + 1), other)
                .toString()
            : runs.replaceAll(run -> chosen < 0 || next[0]++ == chosen ? other : run.group()));
  }

  /** Makes two whole numbers differ only where a hash code, or a table's index, does not look. */
  private void collide(InputTree first, InputTree second) {
    if (first.value instanceof Number n && EdgeValues.isWhole(n)) {
      long bits =
          n instanceof Long && random.nextBoolean()
              ? (1L << 32) + 1
              : 1L << (4 * random.nextInt(1, n instanceof Long ? 16 : 8));
      second.value = EdgeValues.whole(n, n.longValue() ^ bits);
    }
  }

  private @Nullable Object nearby(InputTree leaf) {
    int step = random.nextBoolean() ? 1 : -1;
    if (leaf.value instanceof Number n && EdgeValues.isNumber(n)) {
      return EdgeValues.isWhole(n)
          ? EdgeValues.whole(n, random.nextBoolean() ? n.longValue() + step : n.longValue() * 2)
          : EdgeValues.real(n, n.doubleValue() * Math.pow(10, step * random.nextInt(1, 20)));
    }
    List<InputTree> usual = invariants.examples(leaf.path);
    return usual.isEmpty()
        ? leaf.value
        : requireNonNullElse(pick(usual).value, requireNonNull(leaf.value));
  }

  private void change(InputTree tree) {
    List<InputTree> free = freeParts(tree);
    if (free.isEmpty()) {
      return;
    }
    List<InputTree> peers = atOnePath(free);
    InputTree chosen = pick(peers);
    if (chosen.isResizable()) {
      changeList(chosen, free);
      return;
    }
    switch (random.nextInt(12)) {
      case 10 -> chosen.value = nearby(chosen);
      case 11 -> collide(chosen, pick(peers));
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

  static boolean isEditable(InputTree part) {
    return part.value instanceof Boolean
        || EdgeValues.isNumber(part.value)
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

  @Nullable Object edgeValue(InputTree leaf) {
    if (leaf.value instanceof Boolean flag) {
      return !flag;
    }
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

  private void resize(InputTree list) {
    List<InputTree> parts = list.parts;
    List<InputTree> examples = fillers(list);
    int end = new int[] {0, parts.size(), random.nextInt(parts.size() + 1)}[random.nextInt(3)];
    int way = random.nextInt(list.isText() ? 8 : 5);
    if (list.isText() && random.nextInt(30) == 0) {
      list.setText(EdgeValues.LOWEST_HASH);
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
      int run = random.nextBoolean() ? 1 : 1 + random.nextInt(Math.min(8, parts.size() - index));
      for (int times = random.nextInt(4) == 0 ? 1 << random.nextInt(6) : 1; times > 0; times--) {
        parts.addAll(
            index, parts.subList(index, index + run).stream().map(InputTree::copy).toList());
      }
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

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
