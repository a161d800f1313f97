package dev.bakeoff.internal.sudoku;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decodes the commonest record, 81 digits and dots, eight bytes at a time. */
final class FastLineDecoder {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * EACH;
  private static final long HIGH_BIT = ~LOW_BITS;

  private FastLineDecoder() {}

  /** Fills in 81 digits. Returns false if any of the bytes is something else. */
  static boolean decode(byte[] text, int from, byte[] digits) {
    long faults = 0;
    for (int i = 0; i < 80; i += 8) {
      faults |= decode(text, from, i, digits);
    }
    faults |= decode(text, from, 73, digits);
    return (faults & HIGH_BIT) == 0;
  }

  /** Returns a word in which the high bit of each byte that is no cell is set. */
  private static long decode(byte[] text, int from, int at, byte[] cells) {
    long word = (long) LONGS.get(text, from + at);
    long unlikeDot = word ^ ('.' * EACH);
    long dots = ~(((unlikeDot & LOW_BITS) + LOW_BITS) | unlikeDot) & HIGH_BIT;
    // '.' is two below '0'.
    long digits = (word + (dots >>> 6)) ^ ('0' * EACH);
    LONGS.set(cells, at, digits);
    return digits | ((digits & LOW_BITS) + (0x80 - 10) * EACH);
  }
}
