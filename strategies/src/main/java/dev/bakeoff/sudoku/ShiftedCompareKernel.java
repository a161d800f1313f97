package dev.bakeoff.sudoku;

import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Validates with vectors of up to 256 bits, by comparing the board with shifted loads of itself. A
 * mask for each shift keeps the lanes in which the two cells share a unit.
 */
final class ShiftedCompareKernel {
  private static final VectorSpecies<Byte> BYTES =
      ByteVector.SPECIES_PREFERRED.length() > 32
          ? ByteVector.SPECIES_256
          : ByteVector.SPECIES_PREFERRED;
  private static final int WIDTH = BYTES.length();

  /** Every distance at which two cells can be peers. */
  private static final int[] SHIFTS =
      IntStream.range(1, 81)
          .filter(shift -> IntStream.range(0, 81).anyMatch(i -> arePeers(i, i + shift)))
          .toArray();

  private static final int STRIDE = 96;
  private static final byte[] MASKS = masks();

  private ShiftedCompareKernel() {}

  static boolean isValid(byte[] cells) {
    ByteVector repeats = ByteVector.zero(BYTES);
    for (int at = 0; at < 80; at += WIDTH) {
      ByteVector here = ByteVector.fromArray(BYTES, cells, at);
      for (int s = 0; s < SHIFTS.length && at + SHIFTS[s] < 81; s++) {
        ByteVector there = ByteVector.fromArray(BYTES, cells, at + SHIFTS[s]);
        // An empty cell contributes its own 0, so it needs no test.
        ByteVector digits = here.and(ByteVector.fromArray(BYTES, MASKS, s * STRIDE + at));
        repeats = repeats.blend(repeats.or(digits), here.eq(there));
      }
    }
    return !repeats.compare(VectorOperators.NE, (byte) 0).anyTrue();
  }

  private static byte[] masks() {
    byte[] masks = new byte[SHIFTS.length * STRIDE];
    for (int s = 0; s < SHIFTS.length; s++) {
      for (int i = 0; i < 81; i++) {
        masks[s * STRIDE + i] = (byte) (arePeers(i, i + SHIFTS[s]) ? -1 : 0);
      }
    }
    return masks;
  }

  private static boolean arePeers(int i, int j) {
    boolean sameBox = i / 27 == j / 27 && i % 9 / 3 == j % 9 / 3;
    return j < 81 && (i / 9 == j / 9 || i % 9 == j % 9 || sameBox);
  }
}
