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
    int count = position.knightCount();
    int whole = ScanKernel.FITS ? count - count % ScanKernel.BLOCK : 0;
    long near = Neighbours.near(position, whole, count);
    for (int at = 0; at < whole; at += ScanKernel.BLOCK) {
      at = ScanKernel.nextHit(position, at, whole);
      if (at < whole) {
        near |= ScanKernel.near(position, at) | ScanKernel.near(position, at + ScanKernel.LANES);
      }
    }
    return Window.status(near);
  }
}
