package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;

/**
 * Does what {@link Neighbours} does, but tests whole vectors of x at a time, and y only on a hit.
 *
 * <p><b>Cost:</b> reads 4 bytes for most knights, as fast as memory delivers them. <b>Pick it</b>
 * for large armies that are mostly far from the king.
 */
final class VectorScan implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    long near = 0;
    int count = position.knightCount();
    int from = 0;
    while (from < count) {
      int hit = ScanKernel.nextHit(position.xs, position.ys, position.kingX, position.kingY, from);
      from = Math.min(count, hit + ScanKernel.BLOCK);
      near |= Neighbours.near(position, hit, from);
    }
    return Window.status(near);
  }
}
