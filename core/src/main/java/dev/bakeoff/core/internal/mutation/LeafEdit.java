package dev.bakeoff.core.internal.mutation;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Changes a number, a character, a flag or an enum constant of an input, and perhaps others with
 * it.
 */
record LeafEdit(InputMutator mutator, InputTree leaf) {
  /**
   * @param peers the leaves at its path
   * @param free all the parts that may be changed
   */
  void apply(List<InputTree> peers, List<InputTree> free) {
    switch (mutator.random.nextInt(12)) {
      case 0 -> peers.forEach(part -> part.value = new LeafEdit(mutator, part).edge());
      case 1 -> peers.forEach(part -> part.value = mirrored(part.value));
      case 2 -> mutator.put(leaf.value, mutator.pick(free));
      case 3 -> {
        leaf.value = edge();
        mutator.put(leaf.value, mutator.pick(free));
      }
      case 4, 5 -> mutator.put(relatedTo(leaf.value), mutator.pick(peers));
      case 6 -> mutator.put(relatedTo(leaf.value), leaf);
      case 7 -> mutator.put(usual(), leaf);
      default -> leaf.value = edge();
    }
  }

  /** A value of its type at which code tends to break. */
  @Nullable Object edge() {
    Random random = mutator.random;
    if (leaf.value instanceof Boolean flag) {
      return !flag;
    } else if (leaf.value instanceof Enum<?> constant) {
      return mutator.pick(List.of(constant.getDeclaringClass().getEnumConstants()));
    } else if (leaf.value instanceof Number number && EdgeValues.isNumber(number)) {
      return EdgeValues.edgeLike(number, random);
    }
    return character(
        EdgeValues.character(
            random,
            leaf.value instanceof InputTree.CodePoint && mutator.invariants.mayWiden(leaf)));
  }

  /** A value that the workload has here. */
  @Nullable Object usual() {
    List<InputTree> examples = mutator.invariants.examples(leaf.path);
    return examples.isEmpty() ? leaf.value : mutator.pick(examples).value;
  }

  /** The values of its type that a hint stands for, in their order; none if it cannot hold it. */
  List<Object> hinted(Hint hint) {
    boolean isCharacter = WorkloadRange.character(leaf) >= 0;
    if (hint.value() instanceof String text) {
      return isCharacter || leaf.value instanceof Byte
          ? text.codePoints().mapToObj(this::character).toList()
          : List.of();
    }
    Number value = (Number) hint.value();
    if (isCharacter) {
      return value instanceof Long c
              && c == c.intValue()
              && Character.isValidCodePoint(c.intValue())
          ? List.of(character(c.intValue()))
          : List.of();
    }
    return leaf.value instanceof Number like && EdgeValues.isNumber(like)
        ? List.of(
            EdgeValues.isWhole(like)
                ? EdgeValues.whole(like, value.longValue())
                : EdgeValues.real(like, value.doubleValue()))
        : List.of();
  }

  /**
   * One that code may mistake for this: a neighbour, or the same but for a sign, a case or a bit.
   */
  @Nullable Object relatedTo(@Nullable Object value) {
    Random random = mutator.random;
    int step = random.nextBoolean() ? 1 : -1;
    int way = random.nextInt(4);
    int c = WorkloadRange.character(InputTree.leaf("", value));
    if (c >= 0) {
      // A table that is indexed by seven bits or eight does not see the next.
      int other = way == 0 ? c + step : c ^ new int[] {0x20, 0x20, 0x80, 0x100}[random.nextInt(4)];
      return Character.isValidCodePoint(other) ? character(other) : value;
    } else if (way == 0 || !(value instanceof Number n) || !EdgeValues.isNumber(n)) {
      return mirrored(value);
    } else if (EdgeValues.isReal(n)) {
      return way == 1
          ? EdgeValues.adjacent(n, n.doubleValue(), step)
          : EdgeValues.real(n, n.doubleValue() * Math.pow(10, step * random.nextInt(1, 20)));
    } else {
      // The two halves of a long cancel in its hash code.
      long bits =
          n instanceof Long && random.nextInt(3) == 0
              ? (1L << 32) + 1
              : 1L << random.nextInt(EdgeValues.bits(n));
      return EdgeValues.whole(n, way == 1 ? n.longValue() + step : n.longValue() ^ bits);
    }
  }

  private Object character(int c) {
    if (leaf.value instanceof Byte) {
      return (byte) c;
    }
    return leaf.value instanceof Character ? (Object) (char) c : new InputTree.CodePoint(c);
  }

  /** The other sign, or the other case. */
  private static @Nullable Object mirrored(@Nullable Object value) {
    if (value instanceof Number n && EdgeValues.isNumber(n)) {
      return EdgeValues.isWhole(n)
          ? EdgeValues.whole(n, -n.longValue())
          : EdgeValues.real(n, -n.doubleValue());
    }
    return value instanceof InputTree.CodePoint c
        ? new InputTree.CodePoint(
            Character.isUpperCase(c.value())
                ? Character.toLowerCase(c.value())
                : Character.toUpperCase(c.value()))
        : value;
  }
}
