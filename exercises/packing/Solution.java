import dev.bakeoff.core.Strategy;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Status;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/**
 * Pack a square into a long. This is right until a coordinate is negative. Read the counterexample,
 * work out which two squares get the same key, and mend {@link #pack}.
 *
 * <p>Grade it with: bakeoff verify knights --entry exercises/packing --size 100
 */
public class Solution implements Strategy<Position, Status> {
  static long pack(int x, int y) {
    return (long) x << 32 | y;
  }

  @Override
  public Status solve(Position position) {
    var attacked = new LongOpenHashSet();
    for (int i = 0; i < position.knightCount(); i++) {
      for (int dx = -2; dx <= 2; dx++) {
        if (dx != 0) {
          int dy = 3 - Math.abs(dx);
          attacked.add(pack(position.knightX(i) + dx, position.knightY(i) + dy));
          attacked.add(pack(position.knightX(i) + dx, position.knightY(i) - dy));
        }
      }
    }
    int x = position.king().x();
    int y = position.king().y();
    boolean canMove = false;
    for (int i = 0; i < 9; i++) {
      canMove |= i != 4 && !attacked.contains(pack(x + i / 3 - 1, y + i % 3 - 1));
    }
    if (attacked.contains(pack(x, y))) {
      return canMove ? Status.CHECK : Status.CHECKMATE;
    }
    return canMove ? Status.FREE : Status.STALEMATE;
  }
}
