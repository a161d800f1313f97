package dev.bakeoff.sudoku;

import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Validates with vectors of 128 or 256 bits, by comparing the board with shifted loads of itself.
 * Equal cells XOR to zero, so a repeat is a zero in the smallest of all the differences.
 */
final class ShiftedCompareKernel {
  static final boolean FITS = ByteVector.SPECIES_PREFERRED.vectorBitSize() >= 128;

  private static final VectorSpecies<Byte> BYTES =
      ByteVector.SPECIES_PREFERRED.vectorBitSize() >= 256
          ? ByteVector.SPECIES_256
          : ByteVector.SPECIES_128;

  /** Stands for an empty cell on one side of each comparison, so that it equals nothing. */
  private static final byte NO_DIGIT = 16;

  /** For each shift up to 20, 32 lanes: not zero where the two cells share no unit. */
  private static final byte[] STRANGERS = strangers();

  private ShiftedCompareKernel() {}

  static boolean isValid(byte[] cells) {
    return !repeats(cells, 0) && (BYTES.length() == 32 || !repeats(cells, 16));
  }

  /**
   * Compares a vector of cells in each band, from this place in the band, with their later peers.
   */
  private static boolean repeats(byte[] cells, int at) {
    return repeatsNear(cells, at) || repeatsFar(cells, at);
  }

  // The two methods below repeat code on purpose. Unless a loop has constant bounds and a fixed
  // step, C2 runs it at about half the speed. And it may box a vector that a helper returns, or
  // that is carried round a nested loop.

  /** The peers in the same row and the next: 1 to 11 cells ahead. One mask serves all bands. */
  private static boolean repeatsNear(byte[] cells, int at) {
    ByteVector top = ByteVector.fromArray(BYTES, cells, at);
    ByteVector middle = ByteVector.fromArray(BYTES, cells, at + 27);
    ByteVector bottom = ByteVector.fromArray(BYTES, cells, at + 54);
    top = top.blend(NO_DIGIT, top.eq((byte) 0));
    middle = middle.blend(NO_DIGIT, middle.eq((byte) 0));
    bottom = bottom.blend(NO_DIGIT, bottom.eq((byte) 0));
    ByteVector least = ByteVector.broadcast(BYTES, NO_DIGIT);
    for (int shift = 1; shift <= 11; shift++) {
      ByteVector a = top.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + shift));
      ByteVector b = middle.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + 27 + shift));
      ByteVector c = bottom.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + 54 + shift));
      ByteVector strangers = ByteVector.fromArray(BYTES, STRANGERS, 32 * shift + at);
      least = least.min(a.min(b).min(c).or(strangers));
    }
    return least.eq((byte) 0).anyTrue();
  }

  /** The peers two rows below, 16 to 20 cells ahead, and then what is left of each column. */
  private static boolean repeatsFar(byte[] cells, int at) {
    ByteVector top = ByteVector.fromArray(BYTES, cells, at);
    ByteVector middle = ByteVector.fromArray(BYTES, cells, at + 27);
    ByteVector bottom = ByteVector.fromArray(BYTES, cells, at + 54);
    top = top.blend(NO_DIGIT, top.eq((byte) 0));
    middle = middle.blend(NO_DIGIT, middle.eq((byte) 0));
    bottom = bottom.blend(NO_DIGIT, bottom.eq((byte) 0));
    ByteVector least = ByteVector.broadcast(BYTES, NO_DIGIT);
    for (int shift = 16; shift <= 20; shift++) {
      ByteVector a = top.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + shift));
      ByteVector b = middle.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + 27 + shift));
      ByteVector c = bottom.lanewise(XOR, ByteVector.fromArray(BYTES, cells, at + 54 + shift));
      ByteVector strangers = ByteVector.fromArray(BYTES, STRANGERS, 32 * shift + at);
      least = least.min(a.min(b).min(c).or(strangers));
    }
    for (int row = 0; row < 3; row++) {
      ByteVector below = ByteVector.fromArray(BYTES, cells, at + 27 + 9 * row);
      ByteVector lowest = ByteVector.fromArray(BYTES, cells, at + 54 + 9 * row);
      ByteVector fromTop = top.lanewise(XOR, below).min(top.lanewise(XOR, lowest));
      least = least.min(fromTop.min(middle.lanewise(XOR, lowest)));
    }
    return least.eq((byte) 0).anyTrue();
  }

  private static byte[] strangers() {
    byte[] lanes = new byte[21 * 32];
    for (int shift = 1; shift <= 20; shift++) {
      for (int i = 0; i < 32; i++) {
        int j = i + shift;
        boolean peers = shift % 9 == 0 || (j < 27 && (i / 9 == j / 9 || i % 9 / 3 == j % 9 / 3));
        lanes[32 * shift + i] = peers ? 0 : NO_DIGIT;
      }
    }
    return lanes;
  }
}
