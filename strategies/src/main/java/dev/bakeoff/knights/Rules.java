package dev.bakeoff.knights;

/** How the pieces move. */
final class Rules {
  static final int[] JUMP_X = {1, 2, 2, 1, -1, -2, -2, -1};
  static final int[] JUMP_Y = {2, 1, -1, -2, -2, -1, 1, 2};

  /** A question about a square. */
  interface Squares {
    boolean contains(int x, int y);
  }

  private Rules() {}

  /**
   * The king may step on any square that is not attacked. That covers captures, since a knight does
   * not attack its own square.
   */
  static Status status(int kingX, int kingY, Squares attacked) {
    boolean canMove = false;
    for (int dx = -1; dx <= 1; dx++) {
      for (int dy = -1; dy <= 1; dy++) {
        canMove |= (dx != 0 || dy != 0) && !attacked.contains(kingX + dx, kingY + dy);
      }
    }
    return Status.of(attacked.contains(kingX, kingY), canMove);
  }

  /** Both coordinates in one long. Without the mask, a negative y would wipe out x. */
  static long pack(int x, int y) {
    return (long) x << 32 | (y & 0xFFFFFFFFL);
  }
}
