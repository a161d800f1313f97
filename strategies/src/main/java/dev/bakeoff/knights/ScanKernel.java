package dev.bakeoff.knights;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** Skips blocks of knights of which none is near the king. */
final class ScanKernel {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = INTS.length();

  static final int BLOCK = 2 * LANES;

  /** With the bias below, the seven near coordinates become the seven smallest ints. */
  private static final int FAR = Integer.MIN_VALUE + 2 * Window.REACH + 1;

  private ScanKernel() {}

  /** The start of the next block with a knight near the king, or else of the last part block. */
  static int nextHit(int[] xs, int[] ys, int kingX, int kingY, int from) {
    int biasX = Integer.MIN_VALUE + Window.REACH - kingX;
    int biasY = Integer.MIN_VALUE + Window.REACH - kingY;
    int i = from;
    for (int last = xs.length - BLOCK; i <= last; i += BLOCK) {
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
}
