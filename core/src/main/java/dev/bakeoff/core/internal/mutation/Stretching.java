package dev.bakeoff.core.internal.mutation;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Makes a list of an input as long as a block or a threshold that the code mentions, with something
 * awkward where one block ends and the next begins.
 */
record Stretching(InputMutator mutator, int boundary) {
  /**
   * The ways below this have nothing awkward: one short of the boundary, at it, past it, and twice
   * it.
   */
  private static final int PLAIN_WAYS = 4;

  private static final int MAX_PARTS = 140_000;

  void applyTo(InputTree tree, int way) {
    List<InputTree> lists =
        mutator.freeParts(tree).stream().filter(InputTree::isResizable).toList();
    if (lists.isEmpty()) {
      return;
    }
    InputTree list = mutator.pick(mutator.atOnePath(lists));
    Random random = mutator.random;
    if (way < PLAIN_WAYS) {
      // A count overflows only where the items are alike.
      resize(
          list, way == 3 ? 2 * boundary : boundary - 1 + way, way == 2 || random.nextInt(4) == 0);
      return;
    }
    if (way > PLAIN_WAYS + 1 && random.nextBoolean()) {
      fillUniformly(list, random.nextBoolean() ? 2 * boundary : boundary + random.nextInt(9));
      return;
    }
    List<InputTree> awkward = awkward(list, way - PLAIN_WAYS);
    // A character beyond 16 bits takes two places, so one before the boundary lies across it.
    int before =
        Math.max(0, boundary - (way == PLAIN_WAYS ? 1 : random.nextInt(awkward.size() + 2)));
    resize(list, before, random.nextInt(4) == 0);
    list.parts.addAll(awkward);
    if (random.nextBoolean()) {
      List<InputTree> fillers = mutator.fillers(list);
      for (int more = 1 + random.nextInt(8); more > 0 && !fillers.isEmpty(); more--) {
        list.parts.add(mutator.pick(fillers).copy());
      }
    }
  }

  /** Fills all of it with what it holds already, or with a few awkward values. */
  private void fillUniformly(InputTree list, int length) {
    List<InputTree> own = List.copyOf(list.parts);
    if (own.isEmpty() || mutator.random.nextBoolean()) {
      resize(list, length, false);
      boolean unused = new Refill(mutator).applyTo(list, false);
    } else {
      list.parts.clear();
      grow(list, length, () -> own.get(list.parts.size() % own.size()));
    }
  }

  /** What the list holds already may be what the code found new, so that is one of the choices. */
  private List<InputTree> awkward(InputTree list, int way) {
    Random random = mutator.random;
    Hint hint = mutator.hints.isEmpty() ? null : mutator.hints.get(0);
    if (list.isText() && (way < 2 || random.nextInt(3) > 0)) {
      InputTree piece = list.copy();
      piece.setText(
          way == 0
              ? Character.toString(EdgeValues.supplementaryCharacter(random))
              : hint != null && hint.value() instanceof String text
                  ? text
                  : Character.toString(
                      hint != null && hint.value() instanceof Long c && c >= 0 && c < 0xD800
                          ? c.intValue()
                          : EdgeValues.character(random, true)));
      return piece.parts;
    }
    List<InputTree> fillers = mutator.fillers(list);
    if (fillers.isEmpty() || (way >= 2 && random.nextBoolean())) {
      return list.copy().parts;
    }
    InputTree item = mutator.pick(fillers).copy();
    List<InputTree> leaves =
        mutator.freeParts(item).stream().filter(InputMutator::isEditable).toList();
    if (!leaves.isEmpty()) {
      InputTree leaf = mutator.pick(leaves);
      leaf.value = new LeafEdit(mutator, leaf).edge();
    }
    return List.of(item);
  }

  /** Cuts it, or fills it with what the workload has there. */
  void resize(InputTree list, int length, boolean allAlike) {
    List<InputTree> fillers = mutator.fillers(list);
    List<InputTree> parts = list.parts;
    parts.subList(allAlike ? 0 : Math.min(length, parts.size()), parts.size()).clear();
    if (fillers.isEmpty()) {
      return;
    }
    InputTree same = mutator.pick(fillers);
    grow(list, length, () -> allAlike ? same : mutator.pick(fillers));
  }

  private static void grow(InputTree list, int length, Supplier<InputTree> next) {
    for (int parts = 0; list.parts.size() < length; ) {
      InputTree item = next.get().copy();
      parts += item.kind == InputTree.Kind.LEAF ? 1 : item.descendants().size();
      if (parts > MAX_PARTS) {
        throw new InputTree.TooLarge();
      }
      list.parts.add(item);
    }
  }
}
