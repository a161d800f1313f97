package dev.bakeoff.internal.knights;

import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;

/** Makes a position that keeps the arrays, so that millions of knights need no object each. */
public interface PositionMaker {
  int MAX_KNIGHTS = 20_000_000;

  Position make(Square king, int[] xs, int[] ys);
}
