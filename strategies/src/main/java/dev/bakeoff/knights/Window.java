package dev.bakeoff.knights;

/**
 * The 7x7 squares around a king, as 49 bits of a long. A knight further off attacks neither the
 * king nor a square that he can step to.
 */
final class Window {
  static final int REACH = 3;

  /** For the king's square and the eight around it, where a knight would attack it from. */
  private static final long[] ATTACKERS = attackers();

  private Window() {}

  static boolean isNear(int offset) {
    // One unsigned comparison. Two signed ones would each be a coin toss for the branch predictor.
    return offset + REACH + Integer.MIN_VALUE <= 2 * REACH + Integer.MIN_VALUE;
  }

  /** The bit for the square this far from the king. Both offsets must be near. */
  static long bit(int dx, int dy) {
    return 1L << (7 * (dx + REACH) + dy + REACH);
  }

  static Status status(long knights) {
    boolean canMove = false;
    for (int i = 0; i < 9; i++) {
      canMove |= i != 4 && (knights & ATTACKERS[i]) == 0;
    }
    return Status.of((knights & ATTACKERS[4]) != 0, canMove);
  }

  private static long[] attackers() {
    long[] attackers = new long[9];
    for (int i = 0; i < 9; i++) {
      for (int jump = 0; jump < 8; jump++) {
        attackers[i] |= bit(i / 3 - 1 + Rules.JUMP_X[jump], i % 3 - 1 + Rules.JUMP_Y[jump]);
      }
    }
    return attackers;
  }
}
