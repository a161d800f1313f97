package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/**
 * Marks every attacked square in fastutil's set of longs, then looks around the king.
 *
 * <p><b>Cost:</b> 8n insertions into one flat array. <b>Pick it</b> when you need the whole set of
 * attacked squares.
 */
final class FastutilMarks implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    var attacked = new LongOpenHashSet(8 * position.knightCount());
    for (int i = 0; i < position.knightCount(); i++) {
      for (int jump = 0; jump < 8; jump++) {
        int x = position.knightX(i) + Rules.JUMP_X[jump];
        int y = position.knightY(i) + Rules.JUMP_Y[jump];
        attacked.add(Rules.pack(x, y));
      }
    }
    return Rules.status(
        position.kingX, position.kingY, (x, y) -> attacked.contains(Rules.pack(x, y)));
  }
}
