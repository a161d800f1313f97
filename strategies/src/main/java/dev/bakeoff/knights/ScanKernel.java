package dev.bakeoff.knights;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Finds the knights near a king. No vector crosses a method's edge, where it could be boxed. */
final class ScanKernel {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

  /** The JIT compiler has no instructions for narrower vectors, and would box them. */
  static final boolean FITS = INTS.vectorBitSize() >= 128;

  static final int LANES = INTS.length();

  static final int BLOCK = 2 * LANES;

  /** With the bias below, the seven near coordinates become the seven smallest ints. */
  private static final int FAR = Integer.MIN_VALUE + 2 * Window.REACH + 1;

  private ScanKernel() {}

  /** The start of the next block that has a knight near the king, or else {@code to}. */
  static int nextHit(Position position, int from, int to) {
    int[] xs = position.xs;
    int[] ys = position.ys;
    int biasX = bias(position.kingX);
    int biasY = bias(position.kingY);
    int i = from;
    for (; i < to; i += BLOCK) {
      IntVector x1 = IntVector.fromArray(INTS, xs, i).add(biasX);
      IntVector x2 = IntVector.fromArray(INTS, xs, i + LANES).add(biasX);
      if (x1.min(x2).lt(FAR).anyTrue()) {
        IntVector y1 = IntVector.fromArray(INTS, ys, i).add(biasY);
        IntVector y2 = IntVector.fromArray(INTS, ys, i + LANES).add(biasY);
        if (x1.max(y1).min(x2.max(y2)).lt(FAR).anyTrue()) {
          break;
        }
      }
    }
    return i;
  }

  /** The {@link Window} bits of the knights in one vector, gathered as two halves of a long. */
  static long near(Position position, int at) {
    IntVector x = IntVector.fromArray(INTS, position.xs, at).add(bias(position.kingX));
    IntVector y = IntVector.fromArray(INTS, position.ys, at).add(bias(position.kingY));
    VectorMask<Integer> near = x.max(y).lt(FAR);
    // Eight times Integer.MIN_VALUE wraps round to zero, which leaves the number of the bit.
    IntVector index = x.mul(7).add(y);
    IntVector bits = IntVector.zero(INTS).blend(1, near).lanewise(VectorOperators.LSHL, index);
    IntVector high = bits.blend(0, index.lt(32));
    long low = Integer.toUnsignedLong(bits.sub(high).reduceLanes(VectorOperators.OR));
    return (long) high.reduceLanes(VectorOperators.OR) << 32 | low;
  }

  private static int bias(int king) {
    return Integer.MIN_VALUE + Window.REACH - king;
  }
}
