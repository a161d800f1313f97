package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;

/**
 * Keeps only the knights within three squares of the king, as bits of one long.
 *
 * <p><b>Cost:</b> one comparison for most knights, and no memory. <b>Pick it</b> to judge a single
 * king without the Vector API.
 */
final class Neighbours implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    return Window.status(near(position, 0, position.knightCount()));
  }

  static long near(Position position, int from, int to) {
    long near = 0;
    for (int i = from; i < to; i++) {
      int dx = position.knightX(i) - position.kingX;
      if (Window.isNear(dx)) {
        int dy = position.knightY(i) - position.kingY;
        if (Window.isNear(dy)) {
          near |= Window.bit(dx, dy);
        }
      }
    }
    return near;
  }
}
