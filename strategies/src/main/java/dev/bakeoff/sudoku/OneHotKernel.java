package dev.bakeoff.sudoku;

import static jdk.incubator.vector.VectorOperators.B2S;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.NE;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * Validates with 512-bit vectors, each of which holds 27 cells as the shorts {@code 1 << digit}.
 * Two lanes share a digit exactly when their AND is not zero.
 */
final class OneHotKernel {
  static final boolean FITS = ShortVector.SPECIES_PREFERRED.vectorBitSize() >= 512;

  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_256;
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_512;
  private static final ShortVector ONE = ShortVector.broadcast(SHORTS, (short) 1);
  private static final ByteVector BAND_2 = everyThirdLane(1);
  private static final ByteVector BAND_3 = everyThirdLane(2);
  private static final ShortVector DIGITS = digitBits();

  // In a cycle of three, comparing each member with the next covers all three pairs.
  private static final VectorShuffle<Short> NEXT_ROW =
      VectorShuffle.fromOp(SHORTS, i -> i < 27 ? (i + 9) % 27 : i);
  private static final VectorShuffle<Short> NEXT_BOX =
      VectorShuffle.fromOp(SHORTS, i -> i < 27 ? i / 9 * 9 + (i + 3) % 9 : i);

  private OneHotKernel() {}

  // One method on purpose. C2 stops inlining helpers in code this large, and then boxes the
  // vectors.
  static boolean isValid(byte[] cells) {
    // Columns: lay the three bands over one another, then compare the three rows of the result.
    ByteVector top = ByteVector.fromArray(BYTES, cells, 0);
    ByteVector middle = ByteVector.fromArray(BYTES, cells, 27);
    ByteVector bottom = ByteVector.fromArray(BYTES, cells, 54);
    ShortVector a = ONE.lanewise(LSHL, top.convertShape(B2S, SHORTS, 0));
    ShortVector b = ONE.lanewise(LSHL, middle.convertShape(B2S, SHORTS, 0));
    ShortVector c = ONE.lanewise(LSHL, bottom.convertShape(B2S, SHORTS, 0));
    ShortVector ab = a.or(b);
    ShortVector stacked = ab.or(c);
    ShortVector repeats = a.and(b).or(ab.and(c)).or(stacked.and(stacked.rearrange(NEXT_ROW)));

    // Rows and boxes are both made of triples: three cells side by side. Each of the 27 triples
    // gets a lane, with the bands interleaved, and its three cells go into three vectors.
    ByteVector first =
        top.bitwiseBlend(ByteVector.fromArray(BYTES, cells, 26), BAND_2)
            .bitwiseBlend(ByteVector.fromArray(BYTES, cells, 52), BAND_3);
    ByteVector second =
        ByteVector.fromArray(BYTES, cells, 1)
            .bitwiseBlend(middle, BAND_2)
            .bitwiseBlend(ByteVector.fromArray(BYTES, cells, 53), BAND_3);
    ByteVector third =
        ByteVector.fromArray(BYTES, cells, 2)
            .bitwiseBlend(ByteVector.fromArray(BYTES, cells, 28), BAND_2)
            .bitwiseBlend(bottom, BAND_3);
    ShortVector x = ONE.lanewise(LSHL, first.convertShape(B2S, SHORTS, 0));
    ShortVector y = ONE.lanewise(LSHL, second.convertShape(B2S, SHORTS, 0));
    ShortVector z = ONE.lanewise(LSHL, third.convertShape(B2S, SHORTS, 0));
    ShortVector xy = x.or(y);
    ShortVector triples = xy.or(z);
    ShortVector peers = triples.rearrange(NEXT_ROW).or(triples.rearrange(NEXT_BOX));
    repeats = repeats.or(x.and(y)).or(xy.and(z)).or(triples.and(peers));

    return !repeats.and(DIGITS).compare(NE, (short) 0).anyTrue();
  }

  private static ByteVector everyThirdLane(int from) {
    byte[] lanes = new byte[BYTES.length()];
    for (int i = from; i < 27; i += 3) {
      lanes[i] = -1;
    }
    return ByteVector.fromArray(BYTES, lanes, 0);
  }

  /** Bits 1 to 9 of the 27 lanes in use. Bit 0 is an empty cell, which may repeat. */
  private static ShortVector digitBits() {
    short[] lanes = new short[SHORTS.length()];
    Arrays.fill(lanes, 0, 27, (short) 0b11_1111_1110);
    return ShortVector.fromArray(SHORTS, lanes, 0);
  }
}
