package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;
import org.eclipse.collections.impl.set.mutable.primitive.LongHashSet;

/**
 * Marks every attacked square in Eclipse Collections' set of longs, then looks around the king.
 *
 * <p><b>Cost:</b> 8n insertions into one flat array, kept at most half full. <b>Pick it</b> in
 * place of fastutil if you use that library already.
 */
final class EclipseMarks implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    var attacked = new LongHashSet(8 * position.knightCount());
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
