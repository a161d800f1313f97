package dev.bakeoff.core.internal.mutation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Fills an input with very few values, or with close ones, as swarm testing does. Its parts then
 * match, collide and add up in ways that a workload's wide ranges never bring about.
 */
record Refill(InputMutator mutator) {
  /**
   * Returns whether the input had any part to fill.
   *
   * @param resizes whether its lists may be given other lengths first
   */
  boolean applyTo(InputTree tree, boolean resizes) {
    Random random = mutator.random;
    List<InputTree> lists =
        mutator.freeParts(tree).stream().filter(InputTree::isResizable).toList();
    if (resizes && !lists.isEmpty() && random.nextBoolean()) {
      int most = 2 << random.nextInt(lists.size() > 8 ? 3 : 7);
      (random.nextBoolean() ? lists : mutator.atOnePath(lists))
          .forEach(list -> new ListEdit(mutator, list).resize(random.nextInt(most + 1), false));
    }
    List<InputTree> leaves =
        mutator.freeParts(tree).stream().filter(InputMutator::isEditable).toList();
    if (leaves.isEmpty()) {
      return false;
    }
    List<InputTree> peers = mutator.atOnePath(leaves);
    var model = new LeafEdit(mutator, peers.get(0).copy());
    Iterator<?> values =
        model.leaf().value instanceof Number n && EdgeValues.isWhole(n) && random.nextBoolean()
            ? closeNumbers(model, n)
            : fewValues(model);
    double share = mutator.pick(List.of(1.0, 1.0, 0.5, 0.2));
    for (InputTree leaf : random.nextInt(3) == 0 ? peers : leaves) {
      if (random.nextDouble() < share) {
        mutator.put(values.next(), leaf);
      }
    }
    return true;
  }

  /** Numbers near zero or near an edge, by chance or in even steps. */
  private Iterator<Number> closeNumbers(LeafEdit model, Number like) {
    Random random = mutator.random;
    long base = random.nextBoolean() && piece(model).get(0) instanceof Number n ? n.longValue() : 0;
    // They lie on the side of zero, so that those near a type's limit do not wrap around.
    long direction = base > 0 ? -1 : 1;
    int width = 2 << random.nextInt(6);
    long stride = random.nextBoolean() ? 1 : 1L << random.nextInt(EdgeValues.bits(like) / 2 + 1);
    LongStream offsets =
        random.nextInt(3) == 0
            ? LongStream.iterate(0, offset -> offset + stride)
            : LongStream.generate(() -> random.nextInt(width));
    return offsets.mapToObj(offset -> EdgeValues.whole(like, base + direction * offset)).iterator();
  }

  /** One to three pieces, in any order, or with the first far more often than the rest. */
  private Iterator<?> fewValues(LeafEdit model) {
    Random random = mutator.random;
    List<List<?>> pieces = new ArrayList<>(List.of(piece(model)));
    for (int more = random.nextInt(3); more > 0; more--) {
      pieces.add(
          random.nextInt(3) == 0
              ? Collections.singletonList(model.relatedTo(mutator.pick(pieces).get(0)))
              : piece(model));
    }
    boolean skewed = random.nextInt(3) == 0;
    return Stream.generate(
            () -> skewed && random.nextInt(8) > 0 ? pieces.get(0) : mutator.pick(pieces))
        .flatMap(List::stream)
        .iterator();
  }

  /** One value, or all the characters of a text that the code mentions. */
  private List<?> piece(LeafEdit model) {
    Random random = mutator.random;
    List<Object> hinted =
        mutator.hints.isEmpty() ? List.of() : model.hinted(mutator.pick(mutator.hints));
    if (!hinted.isEmpty() && random.nextBoolean()) {
      return random.nextBoolean() ? hinted : List.of(mutator.pick(hinted));
    }
    return Collections.singletonList(random.nextInt(4) == 0 ? model.usual() : model.edge());
  }
}
