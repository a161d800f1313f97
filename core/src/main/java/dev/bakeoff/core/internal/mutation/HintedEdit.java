package dev.bakeoff.core.internal.mutation;

import java.util.List;

/**
 * Puts a value that the code mentions into an input: as a number, a character, a text or a length.
 */
record HintedEdit(InputMutator mutator, Hint hint) {
  /** A longer list is left to {@link Stretching}, which is given fewer turns. */
  private static final int MAX_LENGTH = 300;

  /** Returns whether the input had a part that could take it. */
  boolean applyTo(InputTree tree) {
    List<InputTree> fitting = mutator.freeParts(tree).stream().filter(this::fits).toList();
    if (fitting.isEmpty()) {
      return false;
    }
    // What the code compared is often a part of the input just as it is.
    List<InputTree> compared = fitting.stream().filter(this::wasCompared).toList();
    List<InputTree> peers = mutator.atOnePath(compared.isEmpty() ? fitting : compared);
    InputTree part = mutator.pick(peers);
    if (hint.value() instanceof String text) {
      insert(part, text);
    } else if (hint.value() instanceof Long value) {
      long near = value + (mutator.random.nextInt(3) == 0 ? mutator.random.nextInt(-1, 2) : 0);
      boolean all = part.kind == InputTree.Kind.LEAF && mutator.random.nextInt(6) == 0;
      (all ? peers : List.of(part)).forEach(one -> put(one, near, !compared.isEmpty()));
    } else if (hint.value() instanceof Double value && part.value instanceof Number n) {
      part.value =
          EdgeValues.real(
              n, mutator.pick(List.of(value, -value, Math.nextUp(value), Math.nextDown(value))));
    }
    return true;
  }

  private boolean fits(InputTree part) {
    if (hint.value() instanceof Long value) {
      return WorkloadRange.character(part) >= 0
          ? isCharacter(value)
          : part.isText()
              || EdgeValues.isNumber(part.value)
              || (part.isResizable() && isLength(value));
    }
    return hint.value() instanceof String ? part.isText() : EdgeValues.isReal(part.value);
  }

  private boolean wasCompared(InputTree part) {
    Long seen = hint.replaced();
    return seen != null
        && (part.isResizable()
            ? part.parts.size() == seen
                || (part.isText() && part.parts.size() < 20 && part.text().equals(seen.toString()))
            : part.value instanceof Number n
                ? n.longValue() == seen
                : WorkloadRange.character(part) == seen);
  }

  private void put(InputTree part, long value, boolean wasCompared) {
    if (part.value instanceof Number n) {
      long signed =
          wasCompared || mutator.random.nextInt(5) > 0
              ? value
              : mutator.pick(List.of(-value, 2 * value, value * value));
      part.value =
          EdgeValues.isWhole(n) ? EdgeValues.whole(n, signed) : EdgeValues.real(n, (double) signed);
    } else if (part.value instanceof Character) {
      part.value = (char) value;
    } else if (part.kind == InputTree.Kind.LEAF) {
      part.value = isCharacter(value) ? new InputTree.CodePoint((int) value) : part.value;
    } else if (isLength(value) && (!part.isText() || mutator.random.nextInt(3) == 0)) {
      new Stretching(mutator, (int) value).resize(part, (int) value, mutator.random.nextBoolean());
    } else if (part.isText() && isCharacter(value) && mutator.random.nextBoolean()) {
      insert(part, Character.toString((int) value));
    } else if (part.isText()) {
      new ListEdit(mutator, part).replaceDigits(() -> Long.toUnsignedString(Math.abs(value)));
    }
  }

  private void insert(InputTree part, String piece) {
    String text = part.text();
    int at =
        mutator.pick(List.of(0, part.parts.size(), mutator.random.nextInt(part.parts.size() + 1)));
    int index = text.offsetByCodePoints(0, Math.min(at, text.codePointCount(0, text.length())));
    part.setText(
        mutator.random.nextInt(4) == 0
            ? piece
            : text.substring(0, index) + piece + text.substring(index));
  }

  private static boolean isLength(long value) {
    return value >= 0 && value <= MAX_LENGTH;
  }

  private static boolean isCharacter(long value) {
    return value >= 0 && value <= Character.MAX_CODE_POINT;
  }
}
